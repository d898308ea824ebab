#include "cpu/reference_tiles.hpp"

#include "cpu/reference_engine.hpp"
#include "cpu/reference_step.hpp"

#include <map>
#include <set>

namespace lifebreak {
namespace {

class ReferenceTiles final : public TileStore {
public:
    ReferenceTiles(const Space& space, const Rule& rule, std::uint64_t memory_bytes)
        : space_{space}, rule_{rule}, side_{tile_side_for(rule)}, memory_bytes_{memory_bytes} {}

    [[nodiscard]] EngineInfo info() const override { return reference_info(); }
    [[nodiscard]] std::uint64_t tile_count() const override { return tiles_.size(); }

    void require_room(double tiles) const override {
        // For two generations, with the map's own share.
        const std::uint64_t bytes_each = 2 * (Grid::bytes_for({side_, side_}, plane_count(rule_)) + 128);
        if (tiles * static_cast<double>(bytes_each) > static_cast<double>(memory_bytes_)) {
            throw past_memory("this machine", memory_bytes_);
        }
    }

    void for_each_tile(Rect region, const TileVisitor& visit) const override {
        for (const auto& [corner, tile] : tiles_) {
            if (!intersection(Rect::at(corner, tile.size()), region).empty()) {
                visit(corner, tile);
            }
        }
    }

    void put(Point corner, const Grid& tile) override {
        tiles_.erase(corner);
        if (!is_empty(tile)) {
            tiles_.emplace(corner, tile);
        }
    }

    std::uint64_t step(std::uint64_t generations, bool odd, PassGuard& guard) override {
        for (std::uint64_t done = 0; done < generations && !tiles_.empty(); ++done, odd = !odd) {
            try {
                step_once(odd, guard);
            } catch (const Outgrown& outgrown) {
                throw Outgrown{outgrown.what(), done};
            }
            if (guard.dropped()) {
                return done;
            }
        }
        return generations;
    }

private:
    void step_once(bool odd, PassGuard& guard) {
        const std::set<Point> corners = tiles_within_range();
        require_room(static_cast<double>(corners.size()));
        std::map<Point, Grid> next;
        for (const Point corner : corners) {
            const Rect region = intersection(Rect::at(corner, {side_, side_}), space_.extent());
            const std::vector<State> states = reference_step(
                rule_, region, [this](Point place) { return state_at(place); }, empty_space_is_alive(rule_, odd),
                empty_space_is_alive(rule_, !odd), guard);
            if (guard.dropped()) {
                return;
            }
            Grid tile{{side_, side_}, plane_count(rule_)};
            for (std::int64_t at = 0; at < std::ssize(states); ++at) {
                tile.set({at % region.width, at / region.width}, states[at]);
            }
            if (!is_empty(tile)) {
                next.emplace(corner, std::move(tile));
            }
        }
        tiles_ = std::move(next);
    }

    [[nodiscard]] std::set<Point> tiles_within_range() const {
        std::set<Point> corners;
        for (const auto& [corner, tile] : tiles_) {
            const Rect near = bounds_of(tile).moved(corner).grown(rule_.range());
            if (!stepped_extent(space_).contains(intersection(near, space_.extent()))) {
                throw past_stepped_extent();
            }
            for (std::int64_t y = near.y; y < near.bottom(); ++y) {
                for (std::int64_t x = near.x; x < near.right(); ++x) {
                    if (const auto cell = space_.cell_at({x, y})) {
                        corners.insert(corner_of(*cell));
                    }
                }
            }
        }
        return corners;
    }

    [[nodiscard]] Point corner_of(Point cell) const { return {cell.x & -side_, cell.y & -side_}; }

    [[nodiscard]] State state_at(Point place) const {
        const auto cell = space_.cell_at(place);
        const auto tile = cell ? tiles_.find(corner_of(*cell)) : tiles_.end();
        return tile == tiles_.end() ? State{0} : tile->second.at(*cell - tile->first);
    }

    Space space_;
    Rule rule_;
    std::int64_t side_;
    std::uint64_t memory_bytes_;
    std::map<Point, Grid> tiles_;
};

} // namespace

std::unique_ptr<TileStore> make_reference_tiles(const Space& space, const Rule& rule, std::uint64_t memory_bytes) {
    return std::make_unique<ReferenceTiles>(space, rule, memory_bytes);
}

} // namespace lifebreak
