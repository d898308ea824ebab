#include "recording/cell_painter.hpp"

#include "drawing/colours.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

Size blocks_in(const Shot& shot) {
    return {divide_up(shot.cells.width, shot.scale.block), divide_up(shot.cells.height, shot.scale.block)};
}

Point margin_for(const Shot& shot) {
    return shot.lattice == Lattice::hexagons ? Point{blocks_in(shot).height / 4 + 4, 2} : Point{};
}

/// A frame that slides reaches into one more row and column.
Size shaded_size(const Shot& shot) {
    const Size blocks = blocks_in(shot);
    const Point margin = margin_for(shot);
    return {blocks.width + 2 * margin.x + 1, blocks.height + 2 * margin.y + 1};
}

} // namespace

Size Shot::pixels() const {
    const Size blocks = blocks_in(*this);
    const auto side = [&](std::int64_t count) { return std::min(count, max_world_side) * scale.pixels; };
    const double stretch = lattice == Lattice::hexagons ? hexagon_width : 1;
    return {std::llround(static_cast<double>(side(blocks.width)) * stretch), side(blocks.height)};
}

Scale scale_to_fit(Size cells, Medium medium) {
    constexpr std::int64_t most_pixels_a_cell = 16;
    const std::int64_t enlarged_to = medium == Medium::gif ? 800 : 1280;
    const std::int64_t shrunk_to = medium == Medium::png ? 4096 : medium == Medium::gif ? 1024 : 2048;
    const std::int64_t side = std::max(cells.width, cells.height);
    Scale scale{.pixels = std::clamp<std::int64_t>(enlarged_to / side, 1, most_pixels_a_cell)};
    while (divide_up(side, scale.block) > shrunk_to) {
        scale.block *= 2;
    }
    return scale;
}

CellPainter::CellPainter(const Simulation& world, const Shot& shot)
    : shot_{shot}, margin_{margin_for(shot)}, cells_{world, shaded_size(shot), shot.scale.block, shot.shading},
      line_strength_{shot.grid ? grid_strength(static_cast<double>(shot.scale.pixels)) : 0} {}

void CellPainter::look(const Viewpoint& from) {
    const std::int64_t block = shot_.scale.block;
    from_ = block == 1 ? from : Viewpoint{from.corner};
    cells_.look(from.corner - Point{margin_.x * block, margin_.y * block});
}

void CellPainter::paint(const RowSink& sink) {
    shot_.lattice == Lattice::hexagons ? paint_hexagons(sink) : paint_squares(sink);
}

void CellPainter::paint_squares(const RowSink& sink) {
    const Size size = shot_.pixels();
    const std::int64_t side = shot_.scale.pixels;
    const Point skipped{static_cast<std::int64_t>(from_.right * static_cast<double>(side)),
                        static_cast<std::int64_t>(from_.down * static_cast<double>(side))};
    // A row of pixels through the cells, and the one along their top edges.
    std::vector<Rgb> inside(cells_.size().width * side);
    std::vector<Rgb> edge(inside.size());
    const bool lined = line_strength_ > 0;
    for (std::int64_t y = skipped.y; y < skipped.y + size.height; ++y) {
        if (y % side == 0 || y == skipped.y) {
            const std::span colours = cells_.rows(y / side, 1);
            for (std::int64_t x = 0; x < std::ssize(colours); ++x) {
                std::fill_n(&inside[x * side], side, colours[x]);
                if (lined) {
                    inside[x * side] = mixed_colour(colours[x], shot_.shading.colours.grid, line_strength_);
                    std::fill_n(&edge[x * side], side, inside[x * side]);
                }
            }
        }
        sink(std::span{lined && y % side == 0 ? edge : inside}.subspan(skipped.x, size.width));
    }
}

void CellPainter::paint_hexagons(const RowSink& sink) {
    struct Way {
        double x;
        double y;
    };
    const Size size = shot_.pixels();
    const Size shaded = cells_.size();
    const auto scale = static_cast<double>(shot_.scale.pixels);
    const Way middle{static_cast<double>(shaded.width - 1) / 2 + from_.right,
                     static_cast<double>(shaded.height - 1) / 2 + from_.down};
    const double pixels_to_an_edge = scale * hexagon_width / 2;
    std::vector<Rgb> row(size.width);
    for (std::int64_t y = 0; y < size.height; ++y) {
        const auto place_of = [&](std::int64_t x) {
            const Way way =
                in_cells(Lattice::hexagons, Way{(static_cast<double>(2 * x + 1 - size.width) / 2) / scale,
                                                (static_cast<double>(2 * y + 1 - size.height) / 2) / scale});
            return Way{middle.x + way.x, middle.y + way.y};
        };
        const std::int64_t top = static_cast<std::int64_t>(place_of(0).y) - 2;
        const std::span colours = cells_.rows(top, 5);
        const auto colour_of = [&](Point cell) { return colours[(cell.y - top) * shaded.width + cell.x]; };
        for (std::int64_t x = 0; x < size.width; ++x) {
            const Way place = place_of(x);
            const auto edge_of = [&](Point cell) {
                return nearest_hexagon_edge(place.x - static_cast<double>(cell.x) - 0.5,
                                            place.y - static_cast<double>(cell.y) - 0.5);
            };
            Point cell{static_cast<std::int64_t>(place.x), static_cast<std::int64_t>(place.y)};
            HexagonEdge edge = edge_of(cell);
            if (edge.reach > 1) {
                cell = cell + edge.step;
                edge = edge_of(cell);
            }
            row[x] = colour_of(cell);
            // A few steps of smoothing are enough, and leave a GIF's palette room for the cells.
            const double inside = std::round(4 * (1 - edge.reach) * pixels_to_an_edge) / 4;
            if (const Rgb other = colour_of(cell + edge.step); inside < 0.5 && scale > 2 && other != row[x]) {
                row[x] = mixed_colour(other, row[x], 0.5 + inside);
            }
            if (inside < 1 && line_strength_ > 0) {
                row[x] = mixed_colour(row[x], shot_.shading.colours.grid, line_strength_ * (1 - inside));
            }
        }
        sink(row);
    }
}

} // namespace lifebreak
