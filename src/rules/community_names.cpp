#include "rules/community_names.hpp"

#include "support/embedded.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cctype>

namespace lifebreak {

std::span<const NamedRule> community_names() {
    static const std::vector<NamedRule> names = [] {
        std::vector<NamedRule> rows;
        for (const std::string_view line : split(embedded_file("assets/rule_names.tsv"), '\n')) {
            if (const auto fields = split(trimmed(line), '\t'); fields.size() == 2) {
                rows.push_back({fields[0], fields[1]});
            }
        }
        return rows;
    }();
    return names;
}

std::vector<NamedRule> community_rules_called(std::string_view name) {
    if (name.empty()) {
        return {};
    }
    // Without its slash, the spelling 2/2k would pass for the name 22k.
    const bool may_be_counts =
        std::isalpha(static_cast<unsigned char>(name[0])) == 0 && name.find_first_of("/_") != std::string_view::npos;
    using Key = std::string (*)(std::string_view);
    const Key exactly = [](std::string_view text) { return std::string{text}; };
    std::vector<NamedRule> found;
    for (const Key key : {exactly, Key{lower_case}, may_be_counts ? exactly : Key{name_key}}) {
        const std::string wanted = key(name);
        for (const NamedRule& named : community_names()) {
            if (key(named.name) == wanted && std::ranges::count(found, named.spelling, &NamedRule::spelling) == 0) {
                found.push_back(named);
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

std::optional<std::string_view> unsupported_family(std::string_view spelling) {
    if (spelling.starts_with("MAP")) {
        return std::nullopt;
    }
    if (spelling.starts_with('M')) {
        return "a Margolus rule";
    }
    if (spelling.starts_with("2PCA")) {
        return "a partitioned rule";
    }
    if (spelling.ends_with('L')) {
        return "a rule on a triangular grid";
    }
    if (spelling.find('|') != std::string_view::npos) {
        return "an alternating rule";
    }
    return std::nullopt;
}

} // namespace lifebreak
