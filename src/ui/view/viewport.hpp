#pragma once

#include "ui/kit/box.hpp"
#include "ui/view/camera.hpp"

namespace lifebreak {

inline glm::dvec2 as_dvec(ImVec2 pixel) {
    return {pixel.x, pixel.y};
}

inline ImVec2 as_pixel(glm::dvec2 pixel) {
    // Far outside any screen, yet exact in a float.
    constexpr double far = 1e6;
    return {static_cast<float>(std::clamp(pixel.x, -far, far)), static_cast<float>(std::clamp(pixel.y, -far, far))};
}

/// A camera's view, placed in the window.
struct Viewport {
    const Camera& camera;
    Box area;

    /// Of the cell's top left.
    [[nodiscard]] ImVec2 pixel_of(Point cell) const { return area.Min + as_pixel(camera.pixel_of({cell})); }
    [[nodiscard]] Box box_of(Rect cells) const {
        return {pixel_of(cells.corner()), pixel_of({cells.right(), cells.bottom()})};
    }
};

} // namespace lifebreak
