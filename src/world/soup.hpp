#pragma once

#include "world/grid.hpp"

#include <cstdint>

namespace lifebreak {

/// Random live cells: a pure function of seed, density and position, and so the same on every engine and machine.
class Soup {
public:
    /// Throws an InputError unless the density is from 0 to 1.
    Soup(double density, std::uint64_t seed);

    [[nodiscard]] static Soup empty() { return {0, 0}; }

    /// Cells 32 * column to 32 * column + 31 of the world's row y.
    [[nodiscard]] Word word(std::int64_t column, std::int64_t y) const;
    /// Its cells in a region, which may lie anywhere.
    [[nodiscard]] Grid cells(Rect region) const;
    /// The same cells, each in any state but 0.
    [[nodiscard]] Grid mixed_cells(Rect region, int states) const;

    /// In the units of shared/mixing.h.
    [[nodiscard]] std::uint32_t density() const { return density_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }

private:
    std::uint32_t density_;
    std::uint64_t seed_;
};

} // namespace lifebreak
