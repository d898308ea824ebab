#include "ui/view/flight.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace lifebreak {

bool Flight::advance(Camera& camera, double seconds) {
    constexpr double rest = 2;
    constexpr double length = 6;
    seconds_ += seconds;
    const double share = glm::smoothstep(rest, rest + length, seconds_);
    camera.set_scale(last_scale_ * std::pow(first_scale_ / last_scale_, 1 - share));
    camera.look_at(to_ + first_offset_ * (1 - share) / camera.scale());
    return share < 1;
}

} // namespace lifebreak
