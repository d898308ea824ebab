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

/// The first cell in a world of this side. Only on the file's own torus does a position past the edge mean to wrap.
std::int64_t start_in(std::int64_t side, Stretch stretch, bool own_torus, bool& moved) {
    if (stretch.start) {
        const std::int64_t start = side / 2 + *stretch.start;
        if (own_torus || stretch.length == 0 || (start >= 0 && start + stretch.length <= side)) {
            return wrapped(start, side);
        }
        moved = true;
    }
    return side / 2 - stretch.length / 2;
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

Placement place_pattern(const PatternFacts& facts, Size asked, Size own, Size usual) {
    Stretch across{facts.box.width};
    Stretch down{facts.box.height};
    if (const auto corner = facts.position ? stated_corner(facts) : framed_corner(facts, asked, own, usual)) {
        across.start = corner->x;
        down.start = corner->y;
    }
    Placement placement;
    const Size world{asked.width != 0 ? asked.width : open_side(across, usual.width),
                     asked.height != 0 ? asked.height : open_side(down, usual.height)};
    placement.world = world;
    placement.corner = {start_in(world.width, across, world.width == own.width, placement.moved),
                        start_in(world.height, down, world.height == own.height, placement.moved)};
    return placement;
}

} // namespace lifebreak
