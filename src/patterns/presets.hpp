#pragma once

#include "patterns/open_world.hpp"

#include <span>
#include <string_view>

namespace lifebreak {

/// A named rule with a start that shows it well.
struct Preset {
    /// The name also serves as a spelling of the rule.
    std::string_view name;
    /// A heading for lists, as in "Generations". A family's presets follow each other.
    std::string_view family;
    std::string_view description;
    /// The density of the starting soup, unless there is a pattern.
    double soup = 0;
    /// A name in the library, or empty.
    std::string_view pattern;
    /// The generations a second at which it is worth watching, or 0 if any will do.
    int speed = 0;
};

[[nodiscard]] std::span<const Preset> presets();

/// Finds a preset by its name or a former one, ignoring letter case and punctuation. Null if there is none.
[[nodiscard]] const Preset* find_preset(std::string_view name);

/// The density of a soup that suits the rule, if it is a preset's that has one.
[[nodiscard]] std::optional<double> soup_for(const Rule& rule);

/// A request for the preset's rule and start, which leaves the size open.
[[nodiscard]] WorldRequest request_for(const Preset& preset);

} // namespace lifebreak
