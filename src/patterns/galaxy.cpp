#include "patterns/galaxy.hpp"

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

constexpr std::int64_t speck_side = 8;
constexpr double speck_density = 0.4;
/// The angle through which an arm turns while its distance from the middle grows e-fold.
constexpr double winding = 3.1;

/// The cells from the middle to the rim.
double galaxy_radius(Size world) {
    return 0.5 * static_cast<double>(std::min(world.width, world.height));
}

double arm_angle(double radius) {
    return winding * std::log(radius + 0.04);
}

/// Numbers from 0 to 1 at every place.
class Noise {
public:
    explicit Noise(std::uint64_t seed) : bits_{0.5, seed} {}

    [[nodiscard]] double at(std::int64_t x, std::int64_t y) const { return bits_.word(x, y) / 0x1p32; }
    /// Smooth, with features about 1 apart.
    [[nodiscard]] double clouds(double x, double y) const {
        const auto left = static_cast<std::int64_t>(std::floor(x));
        const auto top = static_cast<std::int64_t>(std::floor(y));
        const auto eased = [](double share) { return share * share * (3 - 2 * share); };
        const auto along = [&](std::int64_t row) {
            return std::lerp(at(left, row), at(left + 1, row), eased(x - std::floor(x)));
        };
        return std::lerp(along(top), along(top + 1), eased(y - std::floor(y)));
    }

private:
    Soup bits_;
};

/// The chance of a speck at a place whose distance from the middle is 1 at the rim.
double speck_chance(double x, double y, const Noise& noise) {
    const double radius = std::hypot(x, y);
    if (radius >= 1) {
        return 0;
    }
    const double phase = 2 * (std::atan2(y, x) - arm_angle(radius));
    const double arms = std::pow(0.5 + 0.5 * std::cos(phase), 3 + 9 * radius);
    const double clumps = noise.clouds(14 * x + 20, 14 * y + 20) * noise.clouds(45 * x + 90, 45 * y + 90);
    const double disc = (1 - radius * radius) * std::exp(-1.3 * radius);
    const double bulge = std::exp(-std::pow(radius / 0.1, 1.5));
    return 0.8 * bulge + disc * (arms * (0.08 + 1.5 * clumps) + 0.012 * clumps);
}

void clear_speck(Grid& cells, Point corner) {
    const Word speck = ((Word{1} << speck_side) - 1) << corner.x % word_bits;
    for (std::int64_t y = corner.y; y < std::min(corner.y + speck_side, cells.size().height); ++y) {
        cells.row(y)[corner.x / word_bits] &= ~speck;
    }
}

} // namespace

void draw_galaxy(Simulation& world, std::uint64_t seed) {
    const Size size = world.size();
    const Soup soup{speck_density, seed};
    const Noise clumps{seed + 1};
    const Noise dice{seed + 2};
    const auto from_middle = [&](std::int64_t cell, std::int64_t side) {
        return static_cast<double>(2 * cell + speck_side - side) / 2 / galaxy_radius(size);
    };
    constexpr std::int64_t strip_height = 32 * speck_side;
    for (std::int64_t top = 0; top < size.height; top += strip_height) {
        const std::int64_t height = std::min(strip_height, size.height - top);
        Grid strip = soup.cells({0, top, size.width, height});
        for (std::int64_t y = 0; y < height; y += speck_side) {
            for (std::int64_t x = 0; x < size.width; x += speck_side) {
                const double chance =
                    speck_chance(from_middle(x, size.width), from_middle(top + y, size.height), clumps);
                if (dice.at(x, top + y) >= chance) {
                    clear_speck(strip, {x, y});
                }
            }
        }
        world.write({0, top}, strip);
    }
}

Point galaxy_sight(Size world) {
    constexpr double radius = 0.55;
    const double cells = radius * galaxy_radius(world);
    return {world.width / 2 + std::llround(cells * std::cos(arm_angle(radius))),
            world.height / 2 + std::llround(cells * std::sin(arm_angle(radius)))};
}

} // namespace lifebreak
