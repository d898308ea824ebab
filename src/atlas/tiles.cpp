#include "atlas/tiles.hpp"

namespace lifebreak {
namespace {

class SeparateTiles final : public Tiles {
public:
    SeparateTiles(const EngineFactory& make_engine, std::span<const Rule> rules, const Grid& start) {
        for (const Rule& rule : rules) {
            engines_.push_back(make_engine(start.size(), rule));
            engines_.back()->write({}, start, Blend::replace);
        }
    }

    void step(std::uint64_t generations) override {
        for (const auto& engine : engines_) {
            engine->step(generations);
        }
    }

    std::vector<Grid> read() override {
        std::vector<Grid> tiles;
        tiles.reserve(engines_.size());
        for (const auto& engine : engines_) {
            tiles.push_back(engine->read(Rect::all_of(engine->size())));
        }
        return tiles;
    }

private:
    std::vector<std::unique_ptr<Engine>> engines_;
};

} // namespace

std::unique_ptr<Tiles> separate_tiles(const EngineFactory& make_engine, std::span<const Rule> rules,
                                      const Grid& start) {
    return std::make_unique<SeparateTiles>(make_engine, rules, start);
}

} // namespace lifebreak
