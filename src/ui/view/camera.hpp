#pragma once

#include "render/picture.hpp"

#include <glm/vec2.hpp>

namespace lifebreak {

constexpr double max_pixels_per_cell = 64;

/// What part of a world a view shows. Places in the world are not wrapped: panning goes on over copies of the torus.
/// Pixels are counted from the view's top left.
class Camera {
public:
    /// A world of another size puts its origin in the middle.
    void set_frame(Size world, glm::dvec2 view);

    [[nodiscard]] Size world() const { return world_; }
    [[nodiscard]] glm::dvec2 centre() const { return centre_; }
    /// The zoom, in pixels a cell.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] glm::dvec2 place_at(glm::dvec2 pixel) const { return centre_ + (pixel - view_ / 2.0) / scale_; }
    [[nodiscard]] glm::dvec2 pixel_of(glm::dvec2 place) const { return (place - centre_) * scale_ + view_ / 2.0; }
    /// The cell that is drawn in that pixel.
    [[nodiscard]] Point cell_at(glm::dvec2 pixel) const;
    /// A picture that covers the view, with each of its pixels at least one of the view's.
    [[nodiscard]] Framing framing() const;

    void pan(glm::dvec2 pixels) { centre_ -= pixels / scale_; }
    void look_at(glm::dvec2 place) { centre_ = place; }
    /// Zooms about the middle of the view, with no glide.
    void set_scale(double scale);
    /// Zooms in as far as still shows all of `region`.
    void fit(Rect region);
    /// Starts a glide by that many levels, inwards if positive, in which what is under `anchor` stays there.
    void zoom(int levels, glm::dvec2 anchor);
    /// Returns whether the glide goes on.
    bool glide(double seconds);

private:
    [[nodiscard]] double scale_to_fit(Size region) const;
    [[nodiscard]] double allowed(double scale) const;

    Size world_;
    glm::dvec2 view_{1, 1};
    glm::dvec2 centre_{0, 0};
    double scale_ = 4;
    double target_scale_ = 4;
    glm::dvec2 anchor_{0, 0};
};

} // namespace lifebreak
