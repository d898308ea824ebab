#include "ui/gallery/rule_cards.hpp"

#include "files/source.hpp"
#include "patterns/pattern.hpp"
#include "patterns/presets.hpp"
#include "patterns/rule_search.hpp"
#include "rules/named_rules.hpp"
#include "support/text.hpp"
#include "ui/gallery/shelf.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr auto featured_presets =
    std::to_array<std::string_view>({"Spiral Waves", "Bosco's Rule", "Star Wars", "Cyclic", "Fingerprints", "Lava Lamp",
                                     "Brian's Brain", "WireWorld", "Sand", "Day & Night", "Bloomerang", "Life"});
constexpr std::string_view own_group = "Your rules";
constexpr std::string_view density_comment = "#C soup ";
constexpr double usual_density = 0.35;

Card preset_card(const Preset& preset, std::string_view group) {
    const auto named = find_named_rule(preset.name);
    const std::string spelling{named ? named->spelling : ""};
    return {.title = std::string{preset.name},
            .group = std::string{group},
            .tip = std::string{trimmed(fmt::format("{}\n{}", preset.description, spelling))},
            .keywords = fmt::format("{}\n{}\n{}", preset.family, preset.description, spelling),
            .world = request_for(preset),
            .speed = preset.speed};
}

Card saved_rule_card(const std::filesystem::path& file) {
    Card card{.title = printable(file.stem().string()),
              .group = std::string{own_group},
              .tip = printable(file.string()),
              .world = {.file = file.string(), .soup = usual_density},
              .kept = file};
    try {
        card.world.text = Source::open(file.string())->read_all("a saved rule", 16 << 20);
    } catch (const Error&) {
        // Its thumbnail meets the same fault, and shows it.
        return card;
    }
    card.world.file = card.title;
    const std::string_view text = *card.world.text;
    if (const std::size_t found = text.find(density_comment); found != std::string_view::npos) {
        const std::string_view rest = text.substr(found + density_comment.size());
        card.world.soup =
            to_number<double>(trimmed(rest.substr(0, rest.find_first_of("\r\n")))).value_or(usual_density);
    }
    card.keywords = text.substr(0, 200);
    return card;
}

} // namespace

std::vector<Card> rule_cards() {
    std::vector<Card> cards;
    cards.reserve(presets().size());
    for (const std::string_view name : featured_presets) {
        cards.push_back(preset_card(*find_preset(name), "Start here"));
    }
    for (const std::filesystem::path& file : Shelf::of_rules().files()) {
        cards.push_back(saved_rule_card(file));
    }
    for (const std::filesystem::path& file : visible_files(user_rules_folder().value_or(""))) {
        if (lower_case(file.extension().string()) == ".rule") {
            cards.push_back({.title = printable(file.stem().string()),
                             .group = std::string{own_group},
                             .tip = printable(file.string()),
                             .world = {.rule = file.string(), .soup = usual_density}});
        }
    }
    for (const Preset& preset : presets()) {
        if (std::ranges::count(featured_presets, preset.name) == 0) {
            cards.push_back(preset_card(preset, preset.family));
        }
    }
    return cards;
}

Rule rule_of(const Card& card) {
    if (!card.kept) {
        return find_rule(*card.world.rule).rule;
    }
    return load_pattern(card.kept->string()).find_rule();
}

std::string title_for(const Rule& rule) {
    const std::string spelling = to_string(rule);
    const Preset* preset = find_preset(name_of(rule).value_or(spelling));
    preset = preset != nullptr ? preset : find_preset(spelling);
    return printable(preset != nullptr                    ? preset->name
                     : rule.get_if<TreeRule>() != nullptr ? spelling
                                                          : name_of(rule).value_or("Your own rule"));
}

void save_rule(std::string_view name, const Rule& rule, double density) {
    Shelf::of_rules().add(name, fmt::format("{}{}\n{}", density_comment, density, to_rle(Grid{}, rule)));
}

} // namespace lifebreak
