#include "patterns/history_states.hpp"

#include "rules/history.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "world/state_mapping.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

bool has_rule_ending(const PatternFacts& facts, std::string_view ending) {
    return facts.rule && name_key(split_rule_text(*facts.rule).rule).ends_with(ending);
}

bool has_super_marks(const PatternFacts& facts) {
    return has_rule_ending(facts, "super") && facts.highest_state >= history::states;
}

void fold_super_marks(PlaneWords& planes) {
    const Word further =
        (planes[0] & planes[1] & planes[2]) | planes[3] | planes[4] | planes[5] | planes[6] | planes[7];
    planes[1] = (planes[1] & ~further) | (further & ~planes[0]);
    planes[2] &= ~further;
}

PatternFile with_mapped_states(PatternFile file, StateMapping mapping) {
    file.facts.planes = mapping.planes;
    file.draw = [draw = file.draw, mapping](const BandSink& sink) {
        draw([&](Point corner, const Grid& cells) { sink(corner, mapped(cells, mapping)); });
    };
    if (file.tree) {
        file.tree = [tree = file.tree, mapping](Point centre) { return mapped(tree(centre), mapping); };
    }
    return file;
}

} // namespace

PatternFile with_states_for(PatternFile file, const Rule& rule) {
    if (rule.get_if<HistoryRule>() != nullptr) {
        return has_super_marks(file.facts) ? with_mapped_states(std::move(file), {plane_count(rule), fold_super_marks})
                                           : file;
    }
    const bool has_marks = has_rule_ending(file.facts, "history") || has_rule_ending(file.facts, "super");
    return has_marks && rule.get_if<TreeRule>() == nullptr ? with_mapped_states(std::move(file), odd_states_alive)
                                                           : file;
}

std::optional<std::string> dropped_marks_warning(const PatternFile& file, const Rule& rule) {
    if (rule.get_if<HistoryRule>() == nullptr || !has_super_marks(file.facts)) {
        return std::nullopt;
    }
    return fmt::format("{}: it runs as {}, which has the same live cells; the marks of states {} and up are dropped",
                       file.source->name(), to_string(rule), history::states);
}

Rule rule_of_live_cells(const Rule& rule) {
    const auto* recording = rule.get_if<HistoryRule>();
    return recording != nullptr ? without_history(*recording) : rule;
}

} // namespace lifebreak
