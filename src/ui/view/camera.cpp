#include "ui/view/camera.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

/// Whole pixels a cell, or a power of two of cells a pixel, so that every cell is drawn the same size.
const std::vector<double>& zoom_levels() {
    static const std::vector<double> levels = [] {
        std::vector<double> all;
        for (int power = -30; power < 0; ++power) {
            all.push_back(std::exp2(power));
        }
        all.insert(all.end(), {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, max_pixels_per_cell});
        return all;
    }();
    return levels;
}

std::int64_t round_down(double value, std::int64_t unit) {
    return static_cast<std::int64_t>(std::floor(value / static_cast<double>(unit))) * unit;
}

} // namespace

void Camera::set_frame(Size world, glm::dvec2 view) {
    view_ = {std::max(view.x, 1.0), std::max(view.y, 1.0)};
    if (world != world_) {
        world_ = world;
        centre_ = {origin_of(world).x, origin_of(world).y};
        set_scale(scale_);
    }
}

Point Camera::cell_at(glm::dvec2 pixel) const {
    const glm::dvec2 place = place_at({std::floor(pixel.x) + 0.5, std::floor(pixel.y) + 0.5});
    return {round_down(place.x, 1), round_down(place.y, 1)};
}

Framing Camera::framing() const {
    const auto block = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(0.999 / scale_))));
    const glm::dvec2 first = place_at({0, 0});
    const glm::dvec2 last = place_at(view_);
    // Whole words are read in half the time.
    const Point corner{round_down(first.x, std::max<std::int64_t>(block, word_bits)), round_down(first.y, block)};
    return {corner,
            block,
            {(round_down(last.x, block) - corner.x) / block + 1, (round_down(last.y, block) - corner.y) / block + 1}};
}

void Camera::set_scale(double scale) {
    scale_ = target_scale_ = allowed(scale);
}

void Camera::fit(Rect region) {
    centre_ = glm::dvec2{region.x, region.y} + glm::dvec2{region.width, region.height} / 2.0;
    // A margin keeps the tools that float over the view off a pattern's edge.
    const double scale = scale_to_fit(region.size()) * (region.size() == world_ ? 1 : 0.8);
    set_scale(scale > 1 ? std::floor(scale) : scale);
}

void Camera::zoom(int levels, glm::dvec2 anchor) {
    const std::vector<double>& all = zoom_levels();
    // From a zoom between two levels, the first step goes to the nearest level in its direction.
    const auto from = levels > 0 ? std::ranges::upper_bound(all, target_scale_) - all.begin() - 1
                                 : std::ranges::lower_bound(all, target_scale_) - all.begin();
    target_scale_ = allowed(all[std::clamp<std::ptrdiff_t>(from + levels, 0, std::ssize(all) - 1)]);
    anchor_ = {std::floor(anchor.x) + 0.5, std::floor(anchor.y) + 0.5};
}

bool Camera::glide(double seconds) {
    if (scale_ == target_scale_) {
        return false;
    }
    constexpr double half_life = 0.025;
    const glm::dvec2 held = place_at(anchor_);
    const double octaves_left = std::log2(scale_ / target_scale_) * std::exp2(-seconds / half_life);
    scale_ = std::abs(octaves_left) < 0.02 ? target_scale_ : target_scale_ * std::exp2(octaves_left);
    centre_ += held - place_at(anchor_);
    return scale_ != target_scale_;
}

double Camera::scale_to_fit(Size region) const {
    return std::min(view_.x / static_cast<double>(region.width), view_.y / static_cast<double>(region.height));
}

double Camera::allowed(double scale) const {
    return std::clamp(scale, std::min(scale_to_fit(world_), 1.0), max_pixels_per_cell);
}

} // namespace lifebreak
