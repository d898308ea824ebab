#include "world/space.hpp"

#include "rules/notation.hpp"
#include "world/grid.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

/// A stretch along one axis.
struct AxisSpan {
    std::int64_t start = 0;
    std::int64_t length = 0;
    /// How much of what it was cut from comes before it.
    std::int64_t offset = 0;
};

std::vector<AxisSpan> cut_span(AxisSpan span, AxisSpan world, bool wraps) {
    const std::int64_t start = wraps ? wrapped(span.start, world.length) : std::max(span.start, world.start);
    const std::int64_t offset = wraps ? 0 : start - span.start;
    const std::int64_t inside = std::min(span.length - offset, world.start + world.length - start);
    return {{start, inside, offset}, {0, wraps ? span.length - inside : 0, inside}};
}

/// What a side gains at each end by doubling until it holds `span`.
std::int64_t frame_margin(std::int64_t side, AxisSpan span) {
    std::int64_t margin = 0;
    while (span.start < -margin || span.start + span.length > side + margin) {
        margin += divide_up(side + 2 * margin, 2 * word_bits) * word_bits;
    }
    return margin;
}

/// The sphere's copies are turned by quarters about its top-left and bottom-right corners.
Point cell_on_sphere(Point place, std::int64_t side) {
    const Point cell{wrapped(place.x, side), wrapped(place.y, side)};
    const bool odd_across = divide_down(place.x, side) % 2 != 0;
    const bool odd_down = divide_down(place.y, side) % 2 != 0;
    if (odd_across == odd_down) {
        return odd_across ? Point{side - 1 - cell.x, side - 1 - cell.y} : cell;
    }
    return odd_across ? Point{cell.y, side - 1 - cell.x} : Point{side - 1 - cell.y, cell.x};
}

/// Takes `across` into the world over a pair of edges, which may mirror or shift `along`.
void cross_edges(Join join, std::int64_t shift, std::int64_t& across, std::int64_t distance, std::int64_t& along,
                 std::int64_t length) {
    if (join == Join::plain || join == Join::twisted) {
        const std::int64_t crossings = divide_down(across, distance);
        across = wrapped(across, distance);
        if (join == Join::plain) {
            along += wrapped(crossings, length) * shift;
        } else if (crossings % 2 != 0) {
            // This is how Golly runs a shifted Klein bottle. The tables in its help shift the other way.
            along = length - 1 - along - shift;
        }
    }
}

} // namespace

Space::Space(Size size, Edges edges, Point origin) : size_{size}, edges_{edges}, origin_{origin} {
    if (!is_torus()) {
        check_world_size(size);
        edges_ = normalized(topology()).edges;
    }
}

Topology Space::topology() const {
    return {edges_.left_right == Join::open ? 0 : size_.width, edges_.top_bottom == Join::open ? 0 : size_.height,
            edges_};
}

Rect Space::extent() const {
    const Rect endless = Rect::at(origin_, {1, 1}).grown(max_coordinate);
    const Rect across = edges_.left_right == Join::open ? endless : Rect::all_of(size_);
    const Rect down = edges_.top_bottom == Join::open ? endless : Rect::all_of(size_);
    return {across.x, down.y, across.width, down.height};
}

Rect Space::frame_holding(Rect box) const {
    const Point margin{frame_margin(size_.width, {box.x, box.width}), frame_margin(size_.height, {box.y, box.height})};
    return Rect::at(-margin, {size_.width + 2 * margin.x, size_.height + 2 * margin.y});
}

std::optional<Point> Space::cell_at(Point place) const {
    if (edges_.has(Join::adjacent)) {
        return cell_on_sphere(place, size_.width);
    }
    cross_edges(edges_.top_bottom, edges_.shift_x, place.y, size_.height, place.x, size_.width);
    cross_edges(edges_.left_right, edges_.shift_y, place.x, size_.width, place.y, size_.height);
    // The second crossing may have moved the cell over the first pair of edges again.
    cross_edges(edges_.top_bottom, edges_.shift_x, place.y, size_.height, place.x, size_.width);
    return extent().contains(Rect::at(place, {1, 1})) ? std::optional{place} : std::nullopt;
}

std::vector<Piece> Space::pieces_of(Rect region) const {
    const Rect world = extent();
    std::vector<Piece> pieces;
    for (const AxisSpan down : cut_span({region.y, region.height}, {world.y, world.height}, wraps_down())) {
        for (const AxisSpan across : cut_span({region.x, region.width}, {world.x, world.width}, wraps_across())) {
            if (across.length > 0 && down.length > 0) {
                pieces.push_back(
                    {{across.start, down.start, across.length, down.length}, {across.offset, down.offset}});
            }
        }
    }
    return pieces;
}

void check_rule_fits(const Rule& rule, const Space& space) {
    if (space.is_torus()) {
        return;
    }
    if (fills_empty_space(rule) && rule.states() > 2) {
        throw InputError(fmt::format("{} fills empty space and has over two states, so it needs a torus, not {}",
                                     to_string(rule), describe(space.edges())));
    }
    const Size size = space.extent().size();
    if (!space.edges().has(Join::dead) && std::min(size.width, size.height) < rule.range()) {
        throw InputError(fmt::format("a rule of range {0} needs {1} to be at least {0} cells on each side",
                                     rule.range(), describe(space.edges())));
    }
}

} // namespace lifebreak
