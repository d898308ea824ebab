#pragma once

#include "ui/kit/box.hpp"
#include "world/grid.hpp"

#include <memory>

namespace lifebreak {

/// Draws a pattern that is not in a world, such as a preview, at any size.
class CellSketch {
public:
    explicit CellSketch(std::shared_ptr<const Grid> cells) : cells_{std::move(cells)} {}

    [[nodiscard]] const std::shared_ptr<const Grid>& cells() const { return cells_; }
    /// Stretches it over `box`. Every cell that is not dead gets `colour`.
    void draw(const Box& box, ImU32 colour);

private:
    std::shared_ptr<const Grid> cells_;
    /// The pattern shrunk by `block_`.
    Grid shown_;
    std::int64_t block_ = 0;
};

} // namespace lifebreak
