#include "atlas/tiles.hpp"

#include <bit>
#include <deque>

namespace lifebreak {
namespace {

std::uint64_t cells_that_differ(const Grid& a, const Grid& b) {
    std::uint64_t count = 0;
    for (std::int64_t y = 0; y < a.size().height; ++y) {
        for (std::int64_t column = 0; column < a.words_per_row(); ++column) {
            Word differing = 0;
            for (int plane = 0; plane < a.planes(); ++plane) {
                differing |= a.row(y, plane)[column] ^ b.row(y, plane)[column];
            }
            count += std::popcount(differing);
        }
    }
    return count;
}

class SeparateTiles final : public Tiles {
public:
    SeparateTiles(const EngineFactory& make_engine, std::span<const Rule> rules, const Grid& start) {
        for (const Rule& rule : rules) {
            tiles_.push_back({make_engine(start.size(), rule)});
            tiles_.back().engine->write({}, start, Blend::replace);
        }
    }

    std::vector<TileCount> step(std::uint64_t generations, const GiveUp& give_up) override {
        std::vector<TileCount> counts;
        for (; generations > 0; --generations) {
            for (Tile& tile : tiles_) {
                if (!tile.advance(1, give_up)) {
                    return {};
                }
                counts.push_back(tile.count());
            }
        }
        return counts;
    }

    std::vector<TileCount> leap(std::uint64_t generations, const GiveUp& give_up) override {
        std::vector<TileCount> counts;
        for (Tile& tile : tiles_) {
            tile.recent.clear();
            if (!tile.advance(generations, give_up)) {
                return {};
            }
            counts.push_back(tile.count());
        }
        return counts;
    }

    Grid read(std::size_t tile) override { return tiles_.at(tile).cells(); }

private:
    struct Tile {
        std::unique_ptr<Engine> engine;
        /// The last two generations that were counted.
        std::deque<Grid> recent;

        [[nodiscard]] Grid cells() const { return engine->read(Rect::all_of(engine->size())); }

        /// Returns false if it was given up.
        [[nodiscard]] bool advance(std::uint64_t generations, const GiveUp& give_up) const {
            return !(give_up && give_up()) && engine->leap(generations, give_up) == generations;
        }

        TileCount count() {
            TileCount count{census_of(recent.emplace_back(cells()))};
            if (recent.size() > 2) {
                count.changed = cells_that_differ(recent.back(), recent.front());
                recent.pop_front();
            }
            return count;
        }
    };

    std::deque<Tile> tiles_;
};

} // namespace

std::unique_ptr<Tiles> separate_tiles(const EngineFactory& make_engine, std::span<const Rule> rules,
                                      const Grid& start) {
    return std::make_unique<SeparateTiles>(make_engine, rules, start);
}

} // namespace lifebreak
