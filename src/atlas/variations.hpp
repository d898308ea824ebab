#pragma once

#include "rules/rule.hpp"
#include "world/grid.hpp"

#include <string>
#include <vector>

namespace lifebreak {

struct Variation {
    Rule rule;
    /// What was added or taken away, as in "+B6", "-S2a" or "+S58..61".
    std::string change;
};

/// The rules one small change away, births first. All differ from `given` and from each other, and have its states and
/// range. docs/atlas.md lists the changes for each family. A History rule has those of the rule that its live cells
/// follow. Throws an InputError for a rule file, which has none.
[[nodiscard]] std::vector<Variation> variations_of(const Rule& given);

/// The cells of a world under `rule`, for those variations: of a History rule, the live ones alone.
[[nodiscard]] Grid without_marks(Grid cells, const Rule& rule);

/// The rules that differ from it in one of Hensel's letters, as "-B3k" does. None unless it is isotropic and of
/// range 1.
[[nodiscard]] std::vector<Variation> letter_variations_of(const Rule& rule);

/// The rule itself, as a tile to compare the others with.
[[nodiscard]] inline Variation unchanged(const Rule& rule) {
    return {rule, "itself"};
}

} // namespace lifebreak
