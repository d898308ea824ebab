#include "atlas/atlas.hpp"

#include "atlas/gpu_tiles.hpp"
#include "gpu/device_cells.hpp"
#include "support/memory.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {

Atlas::Atlas(const std::vector<Variation>& variations, const Grid& start, const TileMaker& make_tiles)
    : tile_size_{start.size()} {
    // Two generations to step with, two to compare with, one being read in two pieces, and one kept.
    constexpr std::uint64_t copies = 7;
    require_host_memory(fmt::format("an atlas of {} tiles of {}", variations.size(), to_string(start.size())),
                        copies * variations.size() *
                            Grid::bytes_for(start.size(), plane_count(variations.front().rule)));
    std::vector<Rule> rules(variations.size());
    std::ranges::transform(variations, rules.begin(), &Variation::rule);
    worlds_ = make_tiles(rules, start);
    const std::vector<RuleNature> natures = natures_of(rules);
    for (const TileCount& count : worlds_->leap(0)) {
        const Variation& variation = variations[tiles_.size()];
        tiles_.push_back({variation, {variation.rule, tile_size_, count, natures[tiles_.size()]}});
    }
}

void Atlas::step(std::uint64_t generations, const GiveUp& give_up) {
    show_watchers(generations, worlds_->step(generations, give_up), &Watcher::see);
}

void Atlas::leap(std::uint64_t generations, const GiveUp& give_up) {
    show_watchers(generations, worlds_->leap(generations, give_up), &Watcher::see_after_gap);
}

void Atlas::keep_cells() {
    kept_.clear();
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        kept_.push_back(worlds_->read(tile));
    }
}

void Atlas::show_watchers(std::uint64_t generations, const std::vector<TileCount>& counts,
                          void (Watcher::*see)(const TileCount&)) {
    if (counts.empty()) {
        return;
    }
    generations_ += generations;
    kept_.clear();
    for (std::size_t index = 0; index < counts.size(); ++index) {
        (tiles_[index % tiles_.size()].watcher.*see)(counts[index]);
    }
}

Atlas::TileMaker tiles_like(const std::shared_ptr<Engine>& engine, EngineFactory make_engine) {
    if (const auto on_device = storage_of<DeviceCells>(engine)) {
        return [device = on_device->device()](std::span<const Rule> rules, const Grid& start) {
            return std::make_unique<GpuTiles>(device, rules, start);
        };
    }
    return [make_engine = std::move(make_engine)](std::span<const Rule> rules, const Grid& start) {
        return separate_tiles(make_engine, rules, start);
    };
}

} // namespace lifebreak
