#include "cli/rule_lookup.hpp"

#include "patterns/rule_search.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {

Rule rule_without_surface(const std::string& text, const WorldRequest& options) {
    const auto [rule, topology] = find_rule(text, search_around({}, options.rule_folders));
    if (topology) {
        throw InputError(fmt::format("{} names a surface, which cannot be used here", in_quotes(text)));
    }
    return rule;
}

} // namespace lifebreak
