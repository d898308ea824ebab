#pragma once

#include "world/geometry.hpp"

#include <vector>

namespace lifebreak {

/// What lies past a world's edges.
enum class Edges {
    torus, ///< the opposite edge
};

/// A part of a rectangle that lies inside the world in one piece.
struct Piece {
    Rect region;
    /// Where the piece starts within the rectangle that it was cut from.
    Point offset;
};

/// A world's size and its edges. Code that meets a place outside the world asks this which cell it is.
class Space {
public:
    Space(Size size, Edges edges = Edges::torus) : size_{size}, edges_{edges} {}
    Space(std::int64_t width, std::int64_t height) : Space{Size{width, height}} {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Edges edges() const { return edges_; }
    /// The same edges round another size.
    [[nodiscard]] Space resized(Size size) const { return {size, edges_}; }

    /// The cell inside the world that `place` stands for.
    [[nodiscard]] Point cell_at(Point place) const {
        return {wrapped(place.x, size_.width), wrapped(place.y, size_.height)};
    }
    /// `region`, which is no larger than the world, cut at the edges into at most four pieces.
    [[nodiscard]] std::vector<Piece> pieces_of(Rect region) const;

    bool operator==(const Space&) const = default;

private:
    Size size_;
    Edges edges_;
};

} // namespace lifebreak
