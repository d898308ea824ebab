#include "rules/rule_file.hpp"

#include "rules/circuit/tree_gates.hpp"
#include "rules/named_rules.hpp"
#include "rules/tables/section.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

constexpr std::string_view rule_assets = "assets/rules/";
constexpr std::string_view rule_extension = ".rule";

struct HeadedSection {
    /// What follows the heading on its line.
    std::string_view argument;
    bool is_tree = false;
    Section lines;
};

/// The first section with one of the headings, which are in lower case.
std::optional<HeadedSection> find_section(std::string_view text, std::initializer_list<std::string_view> headings,
                                          int first_line) {
    const auto is_heading = [](std::string_view line) { return trimmed(line).starts_with('@'); };
    const auto line_at = [&](std::size_t start) { return text.substr(start, text.find('\n', start) - start); };
    int number = first_line;
    for (std::size_t start = 0; start < text.size(); start += line_at(start).size() + 1, ++number) {
        const std::string_view line = trimmed(line_at(start));
        const std::string heading = is_heading(line) ? lower_case(line.substr(0, line.find_first_of(" \t#"))) : "";
        if (std::ranges::count(headings, heading) == 0) {
            continue;
        }
        const std::size_t body = std::min(start + line_at(start).size() + 1, text.size());
        std::size_t end = body;
        while (end < text.size() && !is_heading(line_at(end))) {
            end += line_at(end).size() + 1;
        }
        return HeadedSection{trimmed(line.substr(heading.size())), heading == "@tree",
                             Section{text.substr(body, end - body), number}};
    }
    return std::nullopt;
}

/// Hues a golden angle apart, so that states with near numbers are told apart.
StateColour distinct_colour(int state) {
    const double hue = 6 * std::fmod(0.12 + 0.381966 * (state - 1), 1.0);
    const auto channel = [&](double peak) {
        const double distance = std::abs(std::remainder(hue - peak, 6));
        return static_cast<std::uint8_t>(70 + 185 * std::clamp(2 - distance, 0.0, 1.0));
    };
    return {channel(0), channel(2), channel(4)};
}

/// A line gives a state and its colour, or two colours for a gradient over the live states. As in Golly, a line that
/// is neither is passed over.
void read_colours(Section& section, StatePalette& palette) {
    while (section.next()) {
        std::vector<std::uint8_t> numbers;
        for (const std::string_view word : words_of(section.line(), ",")) {
            const auto number = to_number<std::uint8_t>(word);
            if (!number) {
                break;
            }
            numbers.push_back(*number);
        }
        if (numbers.size() >= 6) {
            const int steps = std::max(static_cast<int>(palette.size()) - 2, 1);
            for (int state = 1; state < std::ssize(palette); ++state) {
                const auto blend = [&](int channel) {
                    return static_cast<std::uint8_t>(numbers[channel] +
                                                     (numbers[channel + 3] - numbers[channel]) * (state - 1) / steps);
                };
                palette[state].colour = {blend(0), blend(1), blend(2)};
            }
        } else if (numbers.size() >= 4 && numbers[0] < palette.size()) {
            palette[numbers[0]].colour = {numbers[1], numbers[2], numbers[3]};
        }
    }
}

void read_names(Section& section, StatePalette& palette) {
    while (section.next()) {
        const std::string_view number = section.line().substr(0, section.line().find_first_of(" \t"));
        if (const auto state = to_number<std::size_t>(number); state && *state < palette.size()) {
            palette[*state].name = on_one_line(trimmed(section.line().substr(number.size())));
        }
    }
}

StatePalette palette_in(std::string_view text, int states) {
    StatePalette palette(states);
    for (int state = 1; state < states; ++state) {
        palette[state].colour = distinct_colour(state);
    }
    if (auto colours = find_section(text, {"@colors", "@colours"}, 1)) {
        read_colours(colours->lines, palette);
    }
    if (auto names = find_section(text, {"@names"}, 1)) {
        read_names(names->lines, palette);
    }
    return palette;
}

/// With line feeds alone, and no byte order mark.
std::string plain_lines(std::string_view text) {
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n")) {
            plain += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return plain;
}

} // namespace

Rule parse_rule_file(std::string_view text, std::string_view source, int first_line) {
    const auto fault = [&](int line, std::string_view cause) {
        return InputError(fmt::format("{}, line {}: {}", on_one_line(source), line, cause));
    };
    if (text.size() > max_rule_file_bytes) {
        throw InputError(fmt::format("{}: a rule file may have at most {}", on_one_line(source),
                                     describe_bytes(max_rule_file_bytes)));
    }
    RuleFile file{.text = plain_lines(text)};
    const auto title = find_section(file.text, {"@rule"}, first_line);
    if (!title || title->argument.empty()) {
        throw fault(title ? title->lines.line_number() : first_line,
                    "a rule file starts with @RULE and the rule's name");
    }
    file.name = words_of(title->argument).front();
    if (file.name.find(':') != std::string::npos || on_one_line(file.name) != file.name) {
        throw fault(title->lines.line_number(), "a rule's name can have no colon or control character");
    }
    auto transitions = find_section(file.text, {"@table", "@tree"}, first_line);
    if (!transitions) {
        throw fault(title->lines.line_number(), "the rule has neither @TABLE nor @TREE");
    }
    try {
        file.tree = (transitions->is_tree ? read_tree_section : read_table_section)(transitions->lines);
    } catch (const InputError& cause) {
        throw fault(transitions->lines.line_number(), cause.what());
    }
    file.palette = palette_in(file.text, file.tree.states);
    file.has_circuit = has_small_circuit(file.tree);
    return TreeRule{std::make_shared<const RuleFile>(std::move(file))};
}

bool defines_transitions(std::string_view text) {
    return find_section(plain_lines(text), {"@table", "@tree"}, 1).has_value();
}

std::vector<std::string_view> built_in_rule_files() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with(rule_assets)) {
            names.push_back(file.path.substr(rule_assets.size(), file.path.rfind(rule_extension) - rule_assets.size()));
        }
    }
    return names;
}

std::optional<Rule> find_built_in_rule_file(std::string_view name) {
    for (const std::string_view own : built_in_rule_files()) {
        if (same_name(own, name)) {
            return parse_rule_file(embedded_file(fmt::format("{}{}{}", rule_assets, own, rule_extension)), own);
        }
    }
    return std::nullopt;
}

} // namespace lifebreak
