#pragma once

#include "ui/view/camera.hpp"

namespace lifebreak {

/// A slow move of the camera, which shows where a close view lies in a wide one. It rests for a moment first.
class Flight {
public:
    Flight(const Camera& from, const Place& to, double scale)
        : to_{to}, first_scale_{from.scale()}, last_scale_{scale}, first_offset_{(from.centre() - to) * from.scale()} {}

    /// Returns whether the flight goes on.
    bool advance(Camera& camera, double seconds);

private:
    Place to_;
    double first_scale_;
    double last_scale_;
    /// From the goal to the middle of the view. It shrinks in pixels, so the goal never leaves the view.
    glm::dvec2 first_offset_;
    double seconds_ = 0;
};

} // namespace lifebreak
