#pragma once

#include "rules/rule.hpp"
#include "ui/kit/kit.hpp"

namespace lifebreak {

/// Beyond this there are too many counts for a cell each.
constexpr int most_count_buttons = 24;

/// A cell to click for each count of neighbours, and a legend. The cell under the pointer puts what a click would
/// make of the rule in `hovered`.
void draw_count_buttons(Kit& ui, Rule& rule, std::optional<Rule>& hovered);

/// A picture to click for each arrangement of `count` neighbours round a cell that is `alive` or not.
void draw_arrangements(Kit& ui, Rule& rule, int count, bool alive, std::optional<Rule>& hovered);

/// A picture to click for each row of three that can lie above a cell, under the Wolfram rule of that number.
void draw_wolfram_rows(Kit& ui, Rule& rule, int number, std::optional<Rule>& hovered);

} // namespace lifebreak
