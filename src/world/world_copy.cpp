#include "world/world_copy.hpp"

#include "world/sparse_cells.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// The regions that are all of a bounded world. An unbounded one has none.
std::vector<Rect> whole_as_regions(const Simulation& world) {
    return world.space().is_unbounded() ? std::vector<Rect>{} : std::vector{Rect::all_of(world.size())};
}

} // namespace

void change_rule(Simulation& world, const Rule& rule, const EngineFactory& make_engine) {
    try {
        world.set_rule(rule);
    } catch (const InputError&) {
        if (!world.space().is_unbounded()) {
            throw;
        }
        WorldCopy{world}.restore(world, make_engine, rule);
    }
}

WorldCopy::WorldCopy(const Simulation& world) : WorldCopy{world, whole_as_regions(world)} {
    if (const auto cells = world.sparse()) {
        tree_ = cells->tree();
        bytes_ += tree_->bytes();
    }
}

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

std::uint64_t WorldCopy::cell_bytes(const Simulation& world) {
    const auto cells = world.sparse();
    return cells ? cells->tree_bytes() : cell_bytes(world, whole_as_regions(world));
}

std::uint64_t WorldCopy::cell_bytes(const Simulation& world, std::span<const Rect> regions) {
    constexpr std::uint64_t past_any_memory = std::uint64_t{1} << 62;
    std::uint64_t bytes = 0;
    for (const Rect& region : regions) {
        bytes = std::min(bytes + Grid::bytes_for(region.size(), plane_count(world.rule())), past_any_memory);
    }
    return bytes;
}

Simulation WorldCopy::to_world(const EngineFactory& make_engine) const {
    Simulation world{make_engine, space_, rule_};
    write_into(world);
    return world;
}

void WorldCopy::restore(Simulation& world, const EngineFactory& make_engine) const {
    restore(world, make_engine, rule_);
}

void WorldCopy::restore(Simulation& world, const EngineFactory& make_engine, const Rule& rule) const {
    // A new rule may kill cells, which a tree that turns out not to fit could not bring back.
    if (world.space() != space_ || (tree_ && world.rule() != rule)) {
        Simulation fresh{make_engine, space_, rule};
        write_into(fresh);
        world = std::move(fresh);
        return;
    }
    change_rule(world, rule, make_engine);
    write_into(world);
}

void WorldCopy::write_into(Simulation& world) const {
    // The generation goes first, since what cells mean under a B0 rule depends on it.
    const std::uint64_t generation_before = world.generation();
    world.set_generation(generation_);
    try {
        if (tree_) {
            world.replace(*tree_);
        }
        for (const Patch& patch : patches_) {
            world.write(patch.corner, patch.cells);
        }
    } catch (const Outgrown&) {
        world.set_generation(generation_before);
        throw;
    }
    world.set_comments(comments_);
}

} // namespace lifebreak
