#include "patterns/placement.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// A pattern along one axis.
struct Stretch {
    std::int64_t length = 0;
    /// Its first cell in Golly's coordinates, if that is known.
    std::optional<std::int64_t> start;
};

/// The default side, or a larger one that reaches this far from the origin with a margin.
std::int64_t side_reaching(std::int64_t reach, std::int64_t default_side) {
    const std::int64_t margin = divide_up(default_side, 16);
    return std::clamp(divide_up(2 * (reach + margin), margin) * margin, default_side, max_world_side);
}

std::int64_t open_side(Stretch stretch, std::int64_t default_side) {
    const std::int64_t centred = side_reaching(divide_up(stretch.length, 2), default_side);
    if (!stretch.start) {
        return centred;
    }
    // Keeping a position is worth some memory, but a glider a million cells out is not worth a terabyte.
    const std::int64_t reach = std::min(std::max(-*stretch.start, *stretch.start + stretch.length), max_world_side);
    const std::int64_t in_place = side_reaching(reach, default_side);
    return in_place <= std::max(centred, 4 * default_side) ? in_place : centred;
}

/// What is known of the world along one axis.
struct AxisRequest {
    /// 0 to choose one.
    std::int64_t side = 0;
    std::int64_t usual_side = 0;
    bool open = false;
    /// The side of the file's own surface if that wraps as this world does, and otherwise 0.
    std::int64_t wrapping_side = 0;
    std::optional<Stretch> noted_frame;
};

struct AxisPlacement {
    std::int64_t side = 0;
    std::int64_t origin = 0;
    std::int64_t start = 0;
    bool moved = false;
};

AxisPlacement place_along(Stretch stretch, const AxisRequest& axis) {
    const std::int64_t side = axis.side != 0 ? axis.side : open_side(stretch, axis.usual_side);
    const std::int64_t middle = side / 2;
    const std::int64_t centred = middle - stretch.length / 2;
    if (!stretch.start) {
        return {side, middle, centred};
    }
    const bool can_keep_position =
        axis.open && *stretch.start >= -max_coordinate && *stretch.start + stretch.length <= max_coordinate + 1;
    if (const auto frame = axis.noted_frame; can_keep_position && axis.side == 0 && frame) {
        const std::int64_t origin = -frame->start.value_or(0);
        return {frame->length, origin, origin + *stretch.start};
    }
    const std::int64_t start = middle + *stretch.start;
    // Only on the file's own torus does a position past the edge mean to wrap.
    if (side == axis.wrapping_side || stretch.length == 0 || (start >= 0 && start + stretch.length <= side)) {
        return {side, middle, wrapped(start, side)};
    }
    // An open axis has its frame put around the pattern instead.
    return {side, can_keep_position ? centred - *stretch.start : middle, centred, !can_keep_position};
}

/// Whether the size that a file gives itself can be right.
bool frame_holds_cells(const PatternFacts& facts) {
    const Rect box = facts.box;
    return std::min(box.x, box.y) >= 0 && box.x + box.width <= facts.frame.width &&
           box.y + box.height <= facts.frame.height &&
           std::max(facts.frame.width, facts.frame.height) <= max_world_side;
}

/// A frame is centred as Golly centres it on a torus, or if it is the whole world. Elsewhere it counts for nothing,
/// so that a wrong header changes nothing.
std::optional<Point> framed_corner(const PatternFacts& facts, Size asked, Size own, Size usual) {
    const Size frame = facts.frame;
    const bool fits = frame.width <= (asked.width == 0 ? usual.width : asked.width) &&
                      frame.height <= (asked.height == 0 ? usual.height : asked.height);
    if (frame_holds_cells(facts) && fits && (own != Size{} || frame == asked)) {
        return Point{facts.box.x - frame.width / 2, facts.box.y - frame.height / 2};
    }
    return std::nullopt;
}

} // namespace

std::optional<Point> stated_corner(const PatternFacts& facts) {
    if (!facts.position) {
        return std::nullopt;
    }
    return Point{facts.position->x + facts.box.x, facts.position->y + facts.box.y};
}

Placement place_pattern(const PatternFacts& facts, Topology asked, Topology own, Size usual) {
    Stretch across{facts.box.width};
    Stretch down{facts.box.height};
    const Edges edges = asked.edges;
    const Size room{edges.left_right == Join::open ? max_world_side : usual.width,
                    edges.top_bottom == Join::open ? max_world_side : usual.height};
    if (const auto corner = facts.position
                                ? stated_corner(facts)
                                : framed_corner(facts, {asked.width, asked.height}, {own.width, own.height}, room)) {
        across.start = corner->x;
        down.start = corner->y;
    }
    const bool wraps_across = edges.left_right == Join::plain && edges.shift_y == 0;
    const bool wraps_down = edges.top_bottom == Join::plain && edges.shift_x == 0;
    AxisRequest columns{asked.width, usual.width, edges.left_right == Join::open, wraps_across ? own.width : 0};
    AxisRequest rows{asked.height, usual.height, edges.top_bottom == Join::open, wraps_down ? own.height : 0};
    if (const auto frame = facts.noted_frame) {
        columns.noted_frame = Stretch{frame->width, frame->x};
        rows.noted_frame = Stretch{frame->height, frame->y};
    }
    const AxisPlacement x = place_along(across, columns);
    const AxisPlacement y = place_along(down, rows);
    return {Space{{x.side, y.side}, edges, {x.origin, y.origin}}, {x.start, y.start}, x.moved || y.moved};
}

} // namespace lifebreak
