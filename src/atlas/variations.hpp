#pragma once

#include "rules/rule.hpp"

#include <string>
#include <vector>

namespace lifebreak {

struct Variation {
    Rule rule;
    /// What was added or taken away, as in "+B6", "-S2a" or "+S58..61".
    std::string change;
};

/// The rules one small change away, births first. All differ from `rule` and from each other, and have its states and
/// range. docs/atlas.md lists the changes for each family.
[[nodiscard]] std::vector<Variation> variations_of(const Rule& rule);

/// The rules that differ from it in one of Hensel's letters, as "-B3k" does. None unless it is isotropic and of
/// range 1.
[[nodiscard]] std::vector<Variation> letter_variations_of(const Rule& rule);

/// The rule itself, as a tile to compare the others with.
[[nodiscard]] inline Variation unchanged(const Rule& rule) {
    return {rule, "itself"};
}

} // namespace lifebreak
