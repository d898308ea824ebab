#pragma once

#include "rules/rule.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak {

struct NamedRule {
    std::string_view name;
    std::string_view spelling;
};

/// A name that an earlier release gave to one of its rules, and that the community gives to another.
struct FormerName {
    std::string_view name;
    /// What Lifebreak now calls its rule.
    std::string_view current;
};

/// Lifebreak's own names, which are those of its presets.
[[nodiscard]] std::span<const NamedRule> named_rules();

/// A name without letter case, spaces and punctuation, and with "and" for "&".
[[nodiscard]] std::string name_key(std::string_view name);
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

/// Finds one of Lifebreak's own names, or a former one.
[[nodiscard]] std::optional<NamedRule> find_named_rule(std::string_view name);
[[nodiscard]] std::optional<FormerName> find_former_name(std::string_view name);

/// Where a name was read. A former name keeps its meaning when it is typed, and has the community's in a file.
enum class NameOrigin { typed, file_header };

/// The spelling that a name stands for, if it is a name. Throws an InputError that holds the cause alone if it could
/// mean several rules, or means one of a family that cannot be run.
[[nodiscard]] std::optional<std::string_view> spelling_of_name(std::string_view name, NameOrigin origin);

/// A sentence for a rule that was typed under a former name.
[[nodiscard]] std::optional<std::string> former_name_warning(std::string_view name);

/// The known names, and those of `others`, that `name` could be a slip for, as in "did you mean Seeds?"
[[nodiscard]] std::optional<std::string> suggest_names(std::string_view name, std::span<const std::string> others = {});

/// Lifebreak's name for a rule, or else the community's.
[[nodiscard]] std::optional<std::string_view> name_of(const Rule& rule);

} // namespace lifebreak
