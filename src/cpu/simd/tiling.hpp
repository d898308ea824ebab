#pragma once

#include "world/geometry.hpp"

namespace lifebreak {

/// The widest vector, which is also a cache line.
constexpr int line_bytes = 64;
constexpr int line_cells = 8 * line_bytes;

/// Cuts a world into tiles that can be stepped apart from each other. Each starts at a word's edge.
class Tiling {
public:
    /// A tile needs `margin` more columns and rows than it gives. With those it is at most `most_lines` wide.
    /// A tile that is a whole torus wide and steps as a ring needs no more columns.
    Tiling(Size world, int margin, int most_lines, int threads, bool is_ring = false);

    [[nodiscard]] std::int64_t count() const { return columns_ * bands_; }
    [[nodiscard]] Rect tile(std::int64_t index) const;

private:
    Size world_;
    /// The margin is rounded up to whole words.
    int margin_;
    std::int64_t columns_;
    std::int64_t lines_;
    std::int64_t bands_ = 1;
};

} // namespace lifebreak
