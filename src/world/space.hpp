#pragma once

#include "rules/rule.hpp"
#include "rules/topology.hpp"
#include "world/geometry.hpp"

#include <optional>
#include <vector>

namespace lifebreak {

/// A part of a rectangle that lies inside the world in one piece.
struct Piece {
    Rect region;
    /// Where the piece starts within the rectangle that it was cut from.
    Point offset;
};

/// A world's size and its edges. Code that meets a place outside the world asks this which cell it is.
///
/// Along an open axis the size is only a frame, which cells may leave on either side. The frame is what a soup fills,
/// and what the world's hash is taken in.
class Space {
public:
    Space(Size size, Edges edges = Edges::torus()) : Space{size, edges, origin_of(size)} {}
    Space(std::int64_t width, std::int64_t height) : Space{Size{width, height}} {}
    /// Along an open axis the origin may lie anywhere. Throws an InputError if no surface has these edges and this
    /// size.
    Space(Size size, Edges edges, Point origin);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Edges edges() const { return edges_; }
    /// The cell that files and Golly call (0, 0).
    [[nodiscard]] Point origin() const { return origin_; }
    [[nodiscard]] Topology topology() const;
    /// The same edges round another size.
    [[nodiscard]] Space resized(Size size) const { return {size, edges_}; }

    /// The plain torus, with no shift.
    [[nodiscard]] bool is_torus() const { return edges_ == Edges::torus(); }
    /// Whether it has an open axis. Its engine's storage is then SparseCells.
    [[nodiscard]] bool is_unbounded() const { return edges_.has(Join::open); }
    /// Every cell that there can be.
    [[nodiscard]] Rect extent() const;
    /// The frame, with its open sides doubled about their middle until it holds `box`. Its left is at a whole word.
    [[nodiscard]] Rect frame_holding(Rect box) const;

    /// The cell that a neighbour at `place` is. Past a dead edge there is none.
    [[nodiscard]] std::optional<Point> cell_at(Point place) const;
    /// Whether an edit that crosses the left or right edge, or the top or bottom one, goes on at the opposite edge.
    [[nodiscard]] bool wraps_across() const { return edges_.left_right == Join::plain && edges_.shift_y == 0; }
    [[nodiscard]] bool wraps_down() const { return edges_.top_bottom == Join::plain && edges_.shift_x == 0; }
    /// `region` cut at the edges into at most four pieces. It is cut off where it does not wrap, and must be no larger
    /// than the world where it does.
    [[nodiscard]] std::vector<Piece> pieces_of(Rect region) const;

    bool operator==(const Space&) const = default;

private:
    Size size_;
    Edges edges_;
    Point origin_;
};

/// Throws an InputError for the few rules that have no meaning in this space.
void check_rule_fits(const Rule& rule, const Space& space);

} // namespace lifebreak
