#pragma once

#include "survey/ash.hpp"
#include "survey/rule_range.hpp"

namespace lifebreak {

constexpr std::int64_t largest_side_to_identify = 4096;

/// What a pattern turns out to be when it is left alone on the open plane.
struct Identity {
    enum class Kind {
        nothing, ///< no cell is left
        still_life,
        oscillator,
        spaceship,
        methuselah, ///< it takes long to settle
        ash,        ///< objects that do not all move alike
        gun,
        puffer,  ///< anything else that grows steadily, such as a rake
        unknown, ///< it did none of that in the time given
    };

    Kind kind = Kind::unknown;
    /// The generations until it has died or settled, or until the search gave up.
    std::uint64_t after = 0;
    /// 0 for none.
    std::uint64_t period = 0;
    /// How far it moves in a period.
    std::optional<Point> shift;
    /// These two may be empty.
    std::string apgcode;
    std::string name;
    std::optional<RuleRange> rules;
    /// What it settles into, the commonest first.
    std::vector<AshCensus::Entry> objects;

    /// The generations until it has died or settled. Empty if it repeats from the start, or was not seen to end.
    [[nodiscard]] std::optional<std::uint64_t> lifespan() const {
        return kind != Kind::unknown && after > 0 ? std::optional{after} : std::nullopt;
    }
};

/// Gives up after a few seconds' work, or when asked. `generation` matters only under a rule that makes empty space
/// flash. Throws an InputError if the live cells span more than `largest_side_to_identify`.
[[nodiscard]] Identity identify(const Grid& cells, const Rule& rule, std::uint64_t generation = 0,
                                const GiveUp& give_up = {});
/// The same for all of a world's cells, whatever its surface.
[[nodiscard]] Identity identify(const Simulation& world, const GiveUp& give_up = {});
/// Throws that InputError, for a caller that has not read the cells yet.
void check_span_to_identify(Size span);

/// As in "still life".
[[nodiscard]] std::string_view to_string(Identity::Kind kind);
/// As in "c/4 diagonal", "2c/4 orthogonal (c/2)" or "(12,4)c/42 oblique".
[[nodiscard]] std::string describe_speed(Point shift, std::uint64_t period);
/// A sentence, as in "It is an oscillator of period 3."
[[nodiscard]] std::string describe(const Identity& identity);
/// What that sentence leaves out, as labels and values.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> details_of(const Identity& identity);

} // namespace lifebreak
