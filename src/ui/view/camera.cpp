#include "ui/view/camera.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

/// At 2^52 cells a pixel, every cell that there can be fits 450 pixels.
constexpr int farthest_power = 52;
/// Places within a view this many cells wide can still be added and subtracted in 64 bits.
constexpr double widest_view = 0x1p62;
/// A side of the world that takes no more pixels of a picture than this is painted whole.
constexpr std::int64_t short_side_pixels = 512;

/// Whole pixels a cell, or a power of two of cells a pixel, so that every cell is drawn the same size.
const std::vector<double>& zoom_levels() {
    static const std::vector<double> levels = [] {
        std::vector<double> all;
        for (int power = -farthest_power; power < 0; ++power) {
            all.push_back(std::exp2(power));
        }
        all.insert(all.end(), {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, max_pixels_per_cell});
        return all;
    }();
    return levels;
}

} // namespace

Place Place::middle_of(Rect region) {
    return {region.corner() + Point{region.width / 2, region.height / 2},
            glm::dvec2{region.width % 2, region.height % 2} / 2.0};
}

Place Place::operator+(glm::dvec2 cells) const {
    // The whole cells are added apart, so that a long way there and back again comes out exact.
    const glm::dvec2 whole = glm::floor(cells);
    const glm::dvec2 rest = within + (cells - whole);
    const auto as_point = [](glm::dvec2 both) { return Point{std::llround(both.x), std::llround(both.y)}; };
    return {cell + as_point(whole) + as_point(glm::floor(rest)), rest - glm::floor(rest)};
}

glm::dvec2 Place::operator-(const Place& other) const {
    return glm::dvec2{cell.x - other.cell.x, cell.y - other.cell.y} + (within - other.within);
}

void Camera::set_frame(const Space& space, glm::dvec2 view, Lattice lattice) {
    lattice_ = lattice;
    view_ = glm::max(view, 1.0);
    if (space != space_) {
        space_ = space;
        centre_ = {space.origin()};
        set_scale(scale_);
    }
    if (std::max(view_.x, view_.y) / std::min(scale_, target_scale_) > widest_view) {
        set_scale(scale_);
    }
}

Point Camera::cell_at(glm::dvec2 pixel) const {
    const Place place = place_at(glm::floor(pixel) + 0.5);
    return place.cell + step_to_nearest(lattice_, place.within.x - 0.5, place.within.y - 0.5);
}

Rect Camera::cells_in_view(double margin) const {
    // Among hexagons too, these corners have the least and the most of both coordinates.
    const Rect cells = enclosing(Rect::at(place_at(glm::dvec2{-margin}).cell, {1, 1}),
                                 Rect::at(place_at(view_ + margin).cell, {1, 1}));
    return cells.grown(lattice_ == Lattice::hexagons ? 1 : 0);
}

Framing Camera::framing() const {
    const auto block = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(0.999 / scale_))));
    Rect shown = cells_in_view();
    if (!space_.is_torus()) {
        const Rect world = space_.extent();
        shown = intersection(shown, world);
        if (space_.edges().left_right != Join::open && world.width <= short_side_pixels * block) {
            shown = {world.x, shown.y, world.width, shown.height};
        }
        if (space_.edges().top_bottom != Join::open && world.height <= short_side_pixels * block) {
            shown = {shown.x, world.y, shown.width, world.height};
        }
    }
    shown = aligned_outwards(shown, block);
    // Whole words are read in half the time.
    const std::int64_t left = shown.x - wrapped(shown.x, std::max<std::int64_t>(block, word_bits));
    return {{left, shown.y}, block, {(shown.right() - left) / block, shown.height / block}};
}

void Camera::pan(glm::dvec2 pixels) {
    look_at(centre_ + glm::clamp(in_cells(lattice_, -pixels) / scale_, -widest_view, widest_view));
}

void Camera::look_at(const Place& place) {
    centre_ = place;
    if (!space_.is_torus()) {
        const Rect world = space_.extent();
        centre_.cell = {std::clamp(place.cell.x, world.x, world.right() - 1),
                        std::clamp(place.cell.y, world.y, world.bottom() - 1)};
    }
}

void Camera::set_scale(double scale) {
    scale_ = target_scale_ = allowed(scale);
}

void Camera::fit(Rect region) {
    look_at(Place::middle_of(region));
    // A margin keeps the tools that float over the view off a pattern's edge.
    const bool whole_torus = space_.is_torus() && region.size() == space_.size();
    const double scale = scale_to_fit(region.size()) * (whole_torus ? 1 : 0.8);
    set_scale(scale > 1 ? std::floor(scale) : scale);
}

void Camera::follow(Rect region, double closest_scale) {
    // The zoom rests while the region takes between a fifth of the view and most of it.
    const double fitting = scale_to_fit(region.size());
    if (target_scale_ > 0.85 * fitting || target_scale_ < std::min(0.2 * fitting, 0.7 * closest_scale)) {
        const std::vector<double>& all = zoom_levels();
        const auto closer = std::upper_bound(all.begin() + 1, all.end(), std::min(0.6 * fitting, closest_scale));
        target_scale_ = allowed(*std::prev(closer));
        anchor_ = view_ / 2.0;
    }
    scale_ = scale_ > fitting ? target_scale_ : scale_;
    // The slack keeps the view still while an oscillator's box goes to and fro.
    const glm::dvec2 slack = glm::clamp((view_ / scale_ - size_seen<glm::dvec2>(lattice_, region.size())) / 4.0,
                                        glm::dvec2{0}, view_ / scale_ / 12.0);
    const Place middle = Place::middle_of(region);
    const glm::dvec2 offset = as_seen(lattice_, centre_ - middle);
    if (const glm::dvec2 kept = glm::clamp(offset, -slack, slack); kept != offset) {
        look_at(middle + in_cells(lattice_, kept));
    }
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
    if (!gliding()) {
        return false;
    }
    constexpr double half_life = 0.025;
    const Place held = place_at(anchor_);
    const double octaves_left = std::log2(scale_ / target_scale_) * std::exp2(-seconds / half_life);
    scale_ = std::abs(octaves_left) < 0.02 ? target_scale_ : target_scale_ * std::exp2(octaves_left);
    look_at(held + in_cells(lattice_, view_ / 2.0 - anchor_) / scale_);
    return gliding();
}

double Camera::scale_to_fit(Size region) const {
    const glm::dvec2 scales = view_ / size_seen<glm::dvec2>(lattice_, region);
    return std::min(scales.x, scales.y);
}

double Camera::allowed(double scale) const {
    // Past edges that are not a torus's, there is room to see what they are joined to.
    const double farthest = space_.is_unbounded()
                                ? std::max(zoom_levels().front(), std::max(view_.x, view_.y) / widest_view)
                                : scale_to_fit(space_.size()) / (space_.is_torus() ? 1 : 3);
    return std::clamp(scale, std::min(farthest, 1.0), max_pixels_per_cell);
}

} // namespace lifebreak
