#pragma once

#include "rules/rule.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace lifebreak {

struct NamedRule {
    std::string_view name;
    std::string_view spelling;
};

[[nodiscard]] std::span<const NamedRule> named_rules();

/// Ignores letter case, spaces and punctuation, and takes "and" for "&".
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

[[nodiscard]] std::optional<NamedRule> find_named_rule(std::string_view name);

[[nodiscard]] std::optional<std::string_view> name_of(const Rule& rule);

} // namespace lifebreak
