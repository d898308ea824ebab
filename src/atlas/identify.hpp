#pragma once

#include "rules/rule.hpp"
#include "world/grid.hpp"

#include <stop_token>
#include <string>

namespace lifebreak {

constexpr std::int64_t largest_side_to_identify = 4096;

/// What a pattern turns out to be when it is left alone on an endless plane.
struct Identity {
    enum class Kind {
        nothing, ///< no cell is left
        still_life,
        oscillator,
        spaceship,
        spreading, ///< it went far beyond its first box without repeating
        unknown,   ///< it did not repeat in the time given
    };

    Kind kind = Kind::unknown;
    /// The generations until it is that, or until the search gave up.
    std::uint64_t after = 0;
    std::uint64_t period = 0;
    /// How far it moves in a period.
    Point shift;

    bool operator==(const Identity&) const = default;
};

/// Gives up after a few seconds' work, or on `stop`. Throws an InputError if the live cells span more than
/// `largest_side_to_identify`, or if the rule fills empty space for good.
[[nodiscard]] Identity identify(const Grid& cells, const Rule& rule, const std::stop_token& stop = {});

/// As in "c/4 diagonal", "2c/7 orthogonal" or "(2,1)c/6 oblique".
[[nodiscard]] std::string describe_speed(Point shift, std::uint64_t period);
/// A sentence, as in "It is an oscillator of period 3."
[[nodiscard]] std::string describe(const Identity& identity);

} // namespace lifebreak
