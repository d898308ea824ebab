#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace lifebreak {

/// A cell's place. (0, 0) is the top-left cell of the world or its frame, and y grows downwards.
struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator-() const { return {-x, -y}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for one with a pointer
    auto operator<=>(const Point&) const = default;
};

struct Size {
    std::int64_t width = 0;
    std::int64_t height = 0;

    [[nodiscard]] std::int64_t area() const { return width * height; }
    bool operator==(const Size&) const = default;
};

struct Rect {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;

    [[nodiscard]] static Rect at(Point corner, Size size) { return {corner.x, corner.y, size.width, size.height}; }
    [[nodiscard]] static Rect all_of(Size size) { return at({}, size); }

    [[nodiscard]] Point corner() const { return {x, y}; }
    [[nodiscard]] Size size() const { return {width, height}; }
    [[nodiscard]] std::int64_t right() const { return x + width; }
    [[nodiscard]] std::int64_t bottom() const { return y + height; }
    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] Rect grown(std::int64_t by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    /// True of any empty rectangle.
    [[nodiscard]] bool contains(Rect other) const {
        return other.empty() ||
               (x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom());
    }
    bool operator==(const Rect&) const = default;
};

/// All zero if they do not overlap.
[[nodiscard]] Rect intersection(Rect a, Rect b);
/// The smallest rectangle that holds both. An empty one counts for nothing.
[[nodiscard]] Rect enclosing(Rect a, Rect b);
/// The smallest rectangle that holds `region` and has its edges at multiples of `unit`.
[[nodiscard]] Rect aligned_outwards(Rect region, std::int64_t unit);

/// Shaders add two coordinates in 32 signed bits.
constexpr std::int64_t max_world_side = 1'000'000'000;
/// How far a cell can be from the origin along an open axis. It leaves room to add sizes to a position in 64 bits.
constexpr std::int64_t max_coordinate = 1'000'000'000'000'000'000;
constexpr Size default_world_size{4096, 4096};

/// `value` brought into 0 to period - 1.
constexpr std::int64_t wrapped(std::int64_t value, std::int64_t period) {
    const std::int64_t rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/// Rounds towards minus infinity.
constexpr std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
    return (value - wrapped(value, divisor)) / divisor;
}

constexpr std::int64_t divide_up(std::int64_t value, std::int64_t divisor) {
    return (value + divisor - 1) / divisor;
}

/// The cell that files and Golly call (0, 0).
constexpr Point origin_of(Size world) {
    return {world.width / 2, world.height / 2};
}

/// Throws an InputError unless a world can have this size.
void check_world_size(Size size);

/// Reads "WxH", or one number for a square, and checks it.
[[nodiscard]] Size parse_size(std::string_view text);

/// As in "4096x4096".
[[nodiscard]] std::string to_string(Size size);

} // namespace lifebreak
