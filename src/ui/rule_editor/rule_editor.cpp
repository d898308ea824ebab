#include "ui/rule_editor/rule_editor.hpp"

#include "patterns/rule_search.hpp"
#include "rules/hensel.hpp"
#include "rules/named_rules.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "survey/rule_nature.hpp"
#include "ui/rule_editor/count_buttons.hpp"
#include "ui/rule_editor/rule_edits.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

const Preset* draw_presets(Kit& ui, const Rule& rule) {
    const Preset* chosen = nullptr;
    const std::string_view name = name_of(rule).value_or("Your own rule");
    ui.drop_down("Presets", name, [&] {
        std::string_view family;
        for (const Preset& preset : presets()) {
            if (std::exchange(family, preset.family) != preset.family) {
                ui.write(inset(Kit::reserve({full_width, ui.px(28)}), ui.px(7)), family, Font::small, palette::amber);
            }
            const auto named = find_named_rule(preset.name);
            chosen = ui.list_row(preset.name, named ? named->spelling : "", preset.name == name) ? &preset : chosen;
            ui.tip(preset.description);
        }
    });
    return chosen;
}

/// `offset` makes the numbers match a spelling that counts the cell itself.
void draw_intervals(Kit& ui, std::string_view name, CountSet& counts, int most, int offset) {
    // More than these are for the text field.
    constexpr std::size_t most_sliders = 3;
    const CountSet before = counts;
    std::size_t number = 0;
    for (const Interval interval : before.intervals().first(std::min(before.intervals().size(), most_sliders))) {
        Interval moved = interval;
        const std::string label = ++number == 1 ? std::string{name} : fmt::format("{} ({})", name, number);
        if (ui.interval_slider(
                label, moved.low, moved.high, 0, most,
                {.value_text = fmt::format("{} to {}", interval.low + offset, interval.high + offset),
                 .tip = offset == 0 ? "Live neighbours" : "Live neighbours, and the cell itself (M1)"})) {
            counts.remove(interval);
            counts.add(moved);
        }
    }
    if (before.empty() &&
        ui.button(fmt::format("Add {}", lower_case(name)), {.icon = icons::plus, .width = full_width})) {
        counts.add({most / 4, most * 2 / 5});
    }
}

} // namespace

std::optional<Rule> RuleEditor::draw(Kit& ui, const Rule& rule, const Takers& takers) {
    Rule edited = rule;
    hovered_.reset();
    if (const Preset* preset = draw_presets(ui, rule); preset != nullptr && takers.preset) {
        takers.preset(*preset);
    } else if (preset != nullptr) {
        edited = parse_rule(preset->name);
    }
    draw_text(ui, edited, takers);

    // Above the cells, where their growing to three rows does not move it.
    ui.gap(1);
    ui.write(Kit::reserve({Kit::share(1) - ui.px(80), ui.px(24)}), "Click to change the rule", Font::strong);
    ImGui::SameLine();
    if (bool wide = edited.range() > 1; ui.toggle("Wide", wide, "Look two cells away: up to 24 neighbours")) {
        reshape(edited, wide ? 2 : 1, edited.neighbourhood());
    }
    if (neighbour_count(edited) <= most_count_buttons) {
        ui.note("What a cell does with this many live neighbours:");
        draw_count_buttons(ui, edited, hovered_);
    } else {
        ui.note(fmt::format("Each cell counts {} neighbours.", with_commas(neighbour_count(edited))));
        CountingRule counting = edited.get<CountingRule>();
        draw_intervals(ui, "Birth", counting.birth, neighbour_count(edited), 0);
        draw_intervals(ui, "Survival", counting.survival, neighbour_count(edited),
                       counting.spelled_with_centre ? 1 : 0);
        edited = counting;
    }
    const float half = Kit::share(2);
    if (ui.button(
            "Mutate",
            {.icon = icons::spark, .tip = "Change one detail of the rule at random", .keys = "U", .width = half})) {
        edited = mutated(edited, random_);
    }
    ImGui::SameLine();
    if (ui.button("Random rule",
                  {.icon = icons::dice, .tip = "Invent a rule of the same family", .keys = "R", .width = full_width})) {
        edited = most_promising_rule([&] { return invented(edited, random_); });
    }
    draw_shape(ui, edited);
    edited = normalized(edited);
    return edited == rule ? std::nullopt : std::optional{edited};
}

std::optional<Rule> RuleEditor::handle_keys(const Kit& ui, const Rule& rule) {
    if (ui.pressed("U")) {
        return mutated(rule, random_);
    }
    return ui.pressed("R") ? std::optional{most_promising_rule([&] { return invented(rule, random_); })} : std::nullopt;
}

void RuleEditor::draw_text(Kit& ui, Rule& rule, const Takers& takers) {
    if (spelled_ != rule && !was_editing_) {
        surface_ignored_ = surface_ignored_ && !spelled_;
        spelled_ = rule;
        text_ = to_string(rule);
        error_.clear();
    }
    const FieldState field =
        ui.field("Rule text", text_,
                 {.hint = "B3/S23",
                  .tip = "Any rule that Golly spells, or a name such as HighLife. Enter applies it.",
                  .invalid = !error_.empty()});
    // Half a rule is often a deadly rule, so typing only checks; leaving the field applies.
    const bool left = std::exchange(was_editing_, field.editing) && !field.editing;
    if (field.changed || left) {
        try {
            const RuleText parsed = find_rule(text_);
            error_.clear();
            surface_ignored_ = parsed.topology && !takers.surface;
            if (left && parsed.topology && takers.surface) {
                takers.surface(parsed.rule, *parsed.topology);
                spelled_.reset();
            } else if (left) {
                rule = parsed.rule;
                spelled_.reset();
            }
        } catch (const InputError& error) {
            error_ = error.what();
        }
    }
    if (!error_.empty()) {
        ui.text(error_, Font::small, palette::danger);
        ui.fact("rule error", error_);
    } else if (surface_ignored_) {
        ui.note("The part after the colon is not used: a game has a field of its own.");
    }
}

void RuleEditor::draw_shape(Kit& ui, Rule& rule) {
    ui.heading("Neighbourhood");
    const bool narrow = rule.range() == 1;
    const auto third = narrow ? Neighbourhood::hexagonal : Neighbourhood::circular;
    const std::array shapes{Neighbourhood::moore, Neighbourhood::von_neumann, third};
    const std::array<std::string_view, 3> names{"Square", "Diamond", narrow ? "Hexagon" : "Circle"};
    const std::array<std::string_view, 3> tips{"Moore's neighbourhood", "Von Neumann's neighbourhood",
                                               narrow ? "The square without north-east and south-west"
                                                      : "Every cell within the range"};
    if (int shape = static_cast<int>(std::ranges::find(shapes, rule.neighbourhood()) - shapes.begin());
        ui.segments(names, shape, tips)) {
        reshape(rule, rule.range(), shapes.at(shape));
    }

    if (int range = rule.range();
        ui.slider("Range", range, 1, max_range,
                  {.tip = "How far a cell looks. Past 2 these are the Larger than Life rules.",
                   .logarithmic = true,
                   .width = Kit::share(2)})) {
        reshape(rule, range, rule.neighbourhood());
    }
    ImGui::SameLine(0, ui.px(16));
    int states = rule.states();
    ui.slider("States", states, 2, max_states,
              {.tip = "With more than 2, a cell that dies fades through the rest before it can be born again.",
               .logarithmic = true});
    rule = rule.with_states(states);

    if (rule.range() > 1 || rule.neighbourhood() != Neighbourhood::moore) {
        return;
    }
    if (ui.toggle("Arrangements", arrangements_shown_,
                  "Let the outcome depend on where the neighbours are (Hensel's notation)")) {
        ImGui::SetScrollHereY();
    }
    if (arrangements_shown_ && !is_isotropic(block_table(rule))) {
        ui.note("This rule tells directions apart, so only its text can show it.");
    } else if (arrangements_shown_) {
        ui.segments(std::to_array<std::string_view>({"Birth", "Survival"}), arrangement_centre_);
        int first_count = arrangement_count_ - 1;
        ui.segments(std::to_array<std::string_view>({"1", "2", "3", "4", "5", "6", "7"}), first_count);
        arrangement_count_ = first_count + 1;
        draw_arrangements(ui, rule, arrangement_count_, arrangement_centre_ == 1, hovered_);
    }
}

void RuleEditor::reshape(Rule& rule, int range, Neighbourhood neighbourhood) {
    if (reshaped_ != rule) {
        before_reshaping_ = rule;
    }
    reshaped_ = rule = reshaped(before_reshaping_, range, neighbourhood);
}

} // namespace lifebreak
