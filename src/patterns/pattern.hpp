#pragma once

#include "rules/rule.hpp"
#include "world/grid.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace lifebreak {

/// A pattern held whole, for pasting. `open_world` streams instead.
struct Pattern {
    /// The box around the live cells, so 0x0 if there are none.
    Grid cells;
    /// The rule as the file spells it, unchecked.
    std::optional<std::string> rule;
    /// Where Golly puts the top-left of `cells`, if the file says.
    std::optional<Point> position;
    std::uint64_t generation = 0;
    /// Gives the rule that the file names, or Life. It is separate because the cells are of use even if it throws.
    std::function<Rule()> find_rule;
};

/// Reads text in any format. Messages call it `name`, as in "the clipboard".
[[nodiscard]] Pattern parse_pattern(std::string_view text, std::string_view name);

/// Reads a path, "-" or "builtin:NAME".
[[nodiscard]] Pattern load_pattern(const std::string& file);

/// For pasting into a world under `rule`: a History pattern keeps its marks only if that can hold them.
[[nodiscard]] Pattern parse_pattern_for(const Rule& rule, std::string_view text, std::string_view name);

/// RLE of all of `cells`, as Golly puts it on the clipboard. An empty rule is left out.
[[nodiscard]] std::string to_rle(const Grid& cells, std::string_view rule);
/// The same, followed by the rule's file if it has one that others may lack.
[[nodiscard]] std::string to_rle(const Grid& cells, const Rule& rule);

} // namespace lifebreak
