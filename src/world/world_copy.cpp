#include "world/world_copy.hpp"

namespace lifebreak {

WorldCopy::WorldCopy(const Simulation& world, std::span<const Rect> regions)
    : space_{world.space()}, rule_{world.rule()}, generation_{world.generation()}, comments_{world.comments()},
      bytes_{sizeof(WorldCopy) + cell_bytes(world, regions)} {
    // For the allocator's headers, and the node of a list that holds this.
    constexpr std::uint64_t bookkeeping = 128;
    bytes_ += 2 * bookkeeping + heap_bytes_of(rule_);
    for (const std::string& line : comments_) {
        bytes_ += bookkeeping + line.size();
    }
    for (const Rect& region : regions) {
        patches_.push_back({region.corner(), world.read(region)});
        bytes_ += bookkeeping;
    }
}

std::uint64_t WorldCopy::cell_bytes(const Simulation& world, std::span<const Rect> regions) {
    std::uint64_t bytes = 0;
    for (const Rect& region : regions) {
        bytes += Grid::bytes_for(region.size(), plane_count(world.rule()));
    }
    return bytes;
}

Simulation WorldCopy::to_world(const EngineFactory& make_engine) const {
    Simulation world{make_engine, space_, rule_};
    restore(world, make_engine);
    return world;
}

void WorldCopy::restore(Simulation& world, const EngineFactory& make_engine) const {
    restore(world, make_engine, rule_);
}

void WorldCopy::restore(Simulation& world, const EngineFactory& make_engine, const Rule& rule) const {
    if (world.space() == space_) {
        world.set_rule(rule);
    } else {
        world = Simulation{make_engine, space_, rule};
    }
    for (const Patch& patch : patches_) {
        world.write(patch.corner, patch.cells);
    }
    world.set_generation(generation_);
    world.set_comments(comments_);
}

} // namespace lifebreak
