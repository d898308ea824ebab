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

} // namespace lifebreak
