#pragma once

#include "render/lattice.hpp"
#include "render/picture.hpp"
#include "world/space.hpp"

#include <glm/vec2.hpp>

namespace lifebreak {

constexpr double max_pixels_per_cell = 64;

/// A point of the world. A double alone would lose whole cells far from the origin.
struct Place {
    Point cell;
    /// From the cell's top left, each from 0 up to 1.
    glm::dvec2 within{0, 0};

    [[nodiscard]] static Place middle_of(Rect region);
    [[nodiscard]] Place operator+(glm::dvec2 cells) const;
    [[nodiscard]] glm::dvec2 operator-(const Place& other) const;
};

/// What part of a world a view shows. On a plain torus places are not wrapped, and panning goes on over its copies. In
/// any other space the middle of the view stays within the world. Pixels are counted from the view's top left.
class Camera {
public:
    /// Another space puts its origin in the middle.
    void set_frame(const Space& space, glm::dvec2 view, Lattice lattice = Lattice::squares);

    [[nodiscard]] const Space& space() const { return space_; }
    [[nodiscard]] Lattice lattice() const { return lattice_; }
    [[nodiscard]] Place centre() const { return centre_; }
    /// The zoom, in pixels from one row of cells to the next.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] Place place_at(glm::dvec2 pixel) const {
        return centre_ + in_cells(lattice_, pixel - view_ / 2.0) / scale_;
    }
    [[nodiscard]] glm::dvec2 pixel_of(const Place& place) const {
        return as_seen(lattice_, place - centre_) * scale_ + view_ / 2.0;
    }
    /// The cell that is drawn in that pixel.
    [[nodiscard]] Point cell_at(glm::dvec2 pixel) const;
    /// The box round the cells in the view and within `margin` pixels of it, whether the world has them or not.
    [[nodiscard]] Rect cells_in_view(double margin = 0) const;
    /// A picture that covers as much of the view as has cells, with each of its pixels at least one of the view's. It
    /// spans a short side of the world even where that is out of view, for the copies past the edges to be drawn from.
    [[nodiscard]] Framing framing() const;

    void pan(glm::dvec2 pixels);
    void look_at(const Place& place);
    /// Zooms about the middle of the view, with no glide.
    void set_scale(double scale);
    /// Zooms in as far as still shows all of `region`.
    void fit(Rect region);
    /// Moves as little as keeps `region` in view, near the middle and not too small. It may start a glide, which goes
    /// no closer than `closest_scale`.
    void follow(Rect region, double closest_scale);
    /// Starts a glide by that many levels, inwards if positive, in which what is under `anchor` stays there.
    void zoom(int levels, glm::dvec2 anchor);
    [[nodiscard]] bool gliding() const { return scale_ != target_scale_; }
    /// Returns whether the glide goes on.
    bool glide(double seconds);

private:
    [[nodiscard]] double scale_to_fit(Size region) const;
    [[nodiscard]] double allowed(double scale) const;

    Space space_{Size{}};
    Lattice lattice_ = Lattice::squares;
    glm::dvec2 view_{1, 1};
    Place centre_;
    double scale_ = 4;
    double target_scale_ = 4;
    glm::dvec2 anchor_{0, 0};
};

} // namespace lifebreak
