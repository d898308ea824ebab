#include "patterns/pattern.hpp"

#include "patterns/formats/attached_rule.hpp"
#include "patterns/formats/rle_writer.hpp"
#include "patterns/history_states.hpp"
#include "patterns/pattern_file.hpp"
#include "patterns/placement.hpp"
#include "patterns/rule_search.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

Pattern whole_pattern(const PatternFile& file) {
    const PatternFacts& facts = file.facts;
    check_pattern_size(facts.box.size(), *file.source);
    Pattern pattern{Grid{facts.box.size(), facts.planes}, facts.rule, stated_corner(facts), facts.generation,
                    [file] { return rule_of_file(file).rule; }};
    file.draw([&](Point corner, const Grid& band) {
        for (std::int64_t y = 0; y < band.size().height; ++y) {
            for (int plane = 0; plane < band.planes(); ++plane) {
                std::ranges::copy(band.row(y, plane), &pattern.cells.row(corner.y + y, plane)[corner.x / word_bits]);
            }
        }
    });
    return pattern;
}

} // namespace

Pattern parse_pattern(std::string_view text, std::string_view name) {
    return whole_pattern(scan_pattern(Source::of_text(text, name)));
}

Pattern parse_pattern_for(const Rule& rule, std::string_view text, std::string_view name) {
    const PatternFile scanned = scan_pattern(Source::of_text(text, name));
    Pattern pattern = whole_pattern(with_states_for(scanned, rule));
    if (rule.get_if<HistoryRule>() == nullptr && rule.get_if<TreeRule>() == nullptr) {
        pattern.find_rule = [find = pattern.find_rule] { return rule_of_live_cells(find()); };
    }
    return pattern;
}

Pattern load_pattern(const std::string& file) {
    return whole_pattern(scan_pattern_file(file));
}

std::string to_rle(const Grid& cells, std::string_view rule) {
    std::string text;
    write_rle_fragment(cells, rule, [&](std::string_view piece) { text += piece; });
    return text;
}

std::string to_rle(const Grid& cells, const Rule& rule) {
    std::string text = to_rle(cells, golly_spelling(rule));
    attach_rule(rule, "", [&](std::string_view piece) { text += piece; });
    return text;
}

} // namespace lifebreak
