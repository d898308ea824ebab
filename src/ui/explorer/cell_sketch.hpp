#pragma once

#include "ui/kit/quad.hpp"
#include "world/grid.hpp"

#include <memory>

namespace lifebreak {

/// Draws a pattern that is not in a world, such as a preview, at any size.
class CellSketch {
public:
    explicit CellSketch(std::shared_ptr<const Grid> cells) : cells_{std::move(cells)} {}

    [[nodiscard]] const std::shared_ptr<const Grid>& cells() const { return cells_; }
    /// Draws the cells that are not dead, from `corner` on and with rows `zoom` pixels apart. A state past the end of
    /// `colours` gets the last.
    void draw(Lattice lattice, ImVec2 corner, float zoom, std::span<const ImU32> colours);

private:
    std::shared_ptr<const Grid> cells_;
    /// The pattern shrunk by `block_`.
    Grid shown_;
    std::int64_t block_ = 0;
};

} // namespace lifebreak
