#include "rules/named_rules.hpp"

#include "rules/notation.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace lifebreak {
namespace {

// Where a rule has two names, the first is the one shown.
constexpr auto rule_names = std::to_array<NamedRule>({
    {"Life", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"HighLife", "B36/S23"},
    {"Day & Night", "B3678/S34678"},
    {"Seeds", "B2/S"},
    {"Life without Death", "B3/S012345678"},
    {"Diamoeba", "B35678/S5678"},
    {"Replicator", "B1357/S1357"},
    {"2x2", "B36/S125"},
    {"Morley", "B368/S245"},
    {"Anneal", "B4678/S35678"},
    {"Maze", "B3/S12345"},
    {"Coral", "B3/S45678"},
    {"Serviettes", "B234/S"},
    {"AntiLife", "B0123478/S01234678"},
    {"Hex Life", "B2/S34H"},
    {"Fredkin", "B13/S13V"},
    {"Just Friends", "B2-a/S12"},
    {"tlife", "B3/S2-i34q"},
    {"Toom's Rule", "MAPAwM/Pw"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
    {"Fireworks", "2/13/21"},
    {"Frogs", "12/34/3"},
    {"Bloomerang", "234/34678/24"},
    {"Lava", "12345/45678/8"},
    {"Sticks", "3456/2/6"},
    {"Minibugs", "R2,C0,M0,S6..9,B7..8,NM"},
    {"Froth", "R2,C2,S6-9,11,B7-8"},
    {"Lichen", "R2,C0,M0,S4..12,B7..8,NM"},
    {"Lava Lamp", "R2,C2,S11,13-24,B12,14-24"},
    {"Spirals", "R2,C6,S,B3-24"},
    {"Embers", "R2,C8,M0,S2..4,B4..9,NM"},
    {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bugs", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
    {"Majority", "R4,C0,M1,S41..81,B41..81,NM"},
    {"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
    {"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
    {"Fingerprints", "R5,C8,M0,S20..96,B12..30,NC"},
    {"Plankton", "R3,C2,S13-21,23,B14-18,21"},
});

std::string name_key(std::string_view name) {
    std::string key;
    for (const char c : lower_case(name)) {
        if (c == '&') {
            key += "and";
        } else if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
            key += c;
        }
    }
    return key;
}

} // namespace

std::span<const NamedRule> named_rules() {
    return rule_names;
}

bool same_name(std::string_view a, std::string_view b) {
    return name_key(a) == name_key(b);
}

std::optional<NamedRule> find_named_rule(std::string_view name) {
    const auto* found =
        std::ranges::find(rule_names, name_key(name), [](NamedRule rule) { return name_key(rule.name); });
    return found == rule_names.end() ? std::nullopt : std::optional{*found};
}

std::optional<std::string_view> name_of(const Rule& rule) {
    const auto* found = std::ranges::find(rule_names, to_string(rule), &NamedRule::spelling);
    return found == rule_names.end() ? std::nullopt : std::optional{found->name};
}

} // namespace lifebreak
