#include "patterns/file_format.hpp"
#include "patterns/formats/attached_rule.hpp"
#include "patterns/formats/runs.hpp"

namespace lifebreak {
namespace {

PatternFile read_rule_only(const std::shared_ptr<Source>& source) {
    PatternFile file = scan_text(
        source, [](LineReader&, PatternFacts&, RunBuffer&) {}, RowOrder::top_down);
    for (LineReader lines{*source}; !file.facts.rule && lines.next_with_text();) {
        if (const auto name = attached_rule_name(lines.line())) {
            file.facts.rule = *name;
            file.facts.own_rule = find_attached_rule(*source, *name);
        }
    }
    return file;
}

PatternReader rule_only_by_first_row(FirstRow row) {
    return attached_rule_name(row.text) ? read_rule_only : nullptr;
}

} // namespace

/// One of Golly's .rule files, which opens as an empty world under that rule.
FileFormat rule_only_format() {
    return {.reading = {.by_first_row = rule_only_by_first_row}};
}

} // namespace lifebreak
