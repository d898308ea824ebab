#pragma once

#include "bench/report.hpp"
#include "drawing/canvas.hpp"

#include <span>

// The chart as plain rectangles and labels, which the window and the saved picture each paint in their own way.
// Lengths are in pixels at a scale of 1, from the chart's top left.
namespace lifebreak {

struct ChartShape {
    Rect box;
    Rgb colour = 0;
    std::int64_t corner_radius = 0;
};

enum class ChartFont { small, body, strong };

/// One line of text, halfway down its box, which the painter cuts short if it does not fit.
struct ChartLabel {
    Rect box;
    std::string text;
    ChartFont font = ChartFont::small;
    Rgb colour = colours::muted;
    Alignment alignment = Alignment::left;
};

struct Chart {
    Size size;
    /// The part that each round takes.
    std::vector<Rect> cards;
    /// From back to front. The labels lie on top of them all.
    std::vector<ChartShape> shapes;
    std::vector<ChartLabel> labels;
};

/// A card for each round with a bar for each engine, all on one logarithmic scale. The bars get thinner to fit the
/// height of `room`, but never so thin that their labels touch, so the chart may be taller.
[[nodiscard]] Chart lay_out_chart(std::span<const BenchRound> rounds, Size room);

} // namespace lifebreak
