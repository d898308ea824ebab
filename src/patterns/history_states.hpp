#pragma once

#include "patterns/pattern_file.hpp"
#include "rules/rule.hpp"

// Files under a History or Super rule, whose live cells are those in odd states.
namespace lifebreak {

/// The file with states that mean under `rule` what they meant under its own. A History rule takes a Super file's
/// further marks as plain live cells and trails. Any other rule that goes by live neighbours gets the live cells alone.
[[nodiscard]] PatternFile with_states_for(PatternFile file, const Rule& rule);

/// A sentence for a file whose marks `with_states_for` drops though its own rule is run.
[[nodiscard]] std::optional<std::string> dropped_marks_warning(const PatternFile& file, const Rule& rule);

/// For where a History rule's marks have no use, as in a game: the rule that its live cells follow. Any other rule is
/// returned as it is.
[[nodiscard]] Rule rule_of_live_cells(const Rule& rule);

} // namespace lifebreak
