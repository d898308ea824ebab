#pragma once

#include "world/engine.hpp"

#include <span>
#include <vector>

namespace lifebreak {

/// What is counted in one generation of one tile.
struct TileCount {
    Census census;
    /// Cells in another state than two generations before, so that blinking and strobing do not count.
    std::uint64_t changed = 0;

    bool operator==(const TileCount&) const = default;
};

/// Worlds of one size, each under a rule of its own. Lists are in the rules' order. A step or leap that is
/// given up returns no counts, and leaves the cells of no use.
class Tiles {
public:
    Tiles() = default;
    Tiles(const Tiles&) = delete;
    Tiles& operator=(const Tiles&) = delete;
    virtual ~Tiles() = default;

    /// Counts every generation, and returns the tiles' counts for one generation after another. `changed` is 0 in the
    /// first generation after the start or a leap.
    [[nodiscard]] virtual std::vector<TileCount> step(std::uint64_t generations, const GiveUp& give_up = {}) = 0;
    /// Counts only the last generation, which may be the present one. `changed` is 0.
    [[nodiscard]] virtual std::vector<TileCount> leap(std::uint64_t generations, const GiveUp& give_up = {}) = 0;
    [[nodiscard]] virtual Grid read(std::size_t tile) = 0;
};

/// An engine for each tile, stepped in turn.
[[nodiscard]] std::unique_ptr<Tiles> separate_tiles(const EngineFactory& make_engine, std::span<const Rule> rules,
                                                    const Grid& start);

} // namespace lifebreak
