#pragma once

#include "ui/gallery/cards.hpp"

// The rules that the gallery offers. A saved rule is an RLE file with no cells, whose comment gives a soup's density.
namespace lifebreak {

/// The most striking presets, then the user's saved rules and rule files, then all the other presets.
[[nodiscard]] std::vector<Card> rule_cards();

/// Throws an InputError if the card's file is at fault.
[[nodiscard]] Rule rule_of(const Card& card);

/// The name of the preset that has this rule, or the best other name for it.
[[nodiscard]] std::string title_for(const Rule& rule);

void save_rule(std::string_view name, const Rule& rule, double density);

} // namespace lifebreak
