#include "rules/named_rules.hpp"

#include "rules/community_names.hpp"
#include "rules/notation.hpp"
#include "support/near_misses.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace lifebreak {
namespace {

// Where a rule has two names, the first is the one shown.
constexpr auto rule_names = std::to_array<NamedRule>({
    {"Life", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"Game of Life", "B3/S23"},
    {"The Game of Life", "B3/S23"},
    {"GoL", "B3/S23"},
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
    {"Hexagonal Life", "B2/S34H"},
    {"Parity", "B13/S13V"},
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
    {"Spiral Waves", "R2,C6,S,B3-24"},
    {"Embers", "R2,C8,M0,S2..4,B4..9,NM"},
    {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
    {"Majority", "R4,C0,M1,S41..81,B41..81,NM"},
    {"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
    {"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
    {"Fingerprints", "R5,C8,M0,S20..96,B12..30,NC"},
    {"Plankton", "R3,C2,S13-21,23,B14-18,21"},
});

constexpr auto former_names = std::to_array<FormerName>({
    {"Bugs", "Bosco's Rule"},
    {"Fredkin", "Parity"},
    {"Hex Life", "Hexagonal Life"},
    {"Spirals", "Spiral Waves"},
});

template <typename Entry, std::size_t Count>
std::optional<Entry> entry_called(const std::array<Entry, Count>& entries, std::string_view name) {
    const auto* found = std::ranges::find(entries, name_key(name), [](Entry entry) { return name_key(entry.name); });
    return found == entries.end() ? std::nullopt : std::optional{*found};
}

std::string meanings_of(std::span<const NamedRule> rules) {
    std::vector<std::string> meanings;
    for (const NamedRule& named : rules) {
        meanings.push_back(fmt::format("{} ({})", named.name, named.spelling));
    }
    return fmt::to_string(fmt::join(meanings, " or "));
}

} // namespace

std::span<const NamedRule> named_rules() {
    return rule_names;
}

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

bool same_name(std::string_view a, std::string_view b) {
    return name_key(a) == name_key(b);
}

std::optional<FormerName> find_former_name(std::string_view name) {
    return entry_called(former_names, name);
}

std::optional<NamedRule> find_named_rule(std::string_view name) {
    const auto former = find_former_name(name);
    return entry_called(rule_names, former ? former->current : name);
}

std::optional<std::string_view> spelling_of_name(std::string_view name, NameOrigin origin) {
    if (const auto own = origin == NameOrigin::typed ? find_named_rule(name) : entry_called(rule_names, name)) {
        return own->spelling;
    }
    const std::vector<NamedRule> found = community_rules_called(trimmed(name));
    if (found.empty()) {
        return std::nullopt;
    }
    if (found.size() > 1) {
        throw InputError(fmt::format("it is ambiguous; it could be {}", meanings_of(found)));
    }
    if (const auto family = unsupported_family(found.front().spelling)) {
        throw InputError(fmt::format("{} is {}, and those are not supported", found.front().name, *family));
    }
    return found.front().spelling;
}

std::optional<std::string> former_name_warning(std::string_view name) {
    const auto former = find_former_name(name);
    const auto own = find_named_rule(name);
    if (!former || !own) {
        return std::nullopt;
    }
    return fmt::format("{} runs {}, which is now called {}; other programs and a file's header mean {}",
                       in_quotes(trimmed(name)), own->spelling, own->name,
                       meanings_of(community_rules_called(trimmed(name))));
}

std::optional<std::string> suggest_names(std::string_view name, std::span<const std::string> others) {
    std::vector<std::string_view> names;
    for (const std::span<const NamedRule> table : {named_rules(), community_names()}) {
        for (const NamedRule& named : table) {
            if (!unsupported_family(named.spelling)) {
                names.push_back(named.name);
            }
        }
    }
    names.insert(names.end(), others.begin(), others.end());
    std::vector<std::string> keys;
    std::ranges::transform(names, std::back_inserter(keys), name_key);
    std::vector<std::string> nearest;
    for (const std::size_t index : near_misses(name_key(name), keys)) {
        nearest.push_back(on_one_line(names[index]));
    }
    return nearest.empty() ? std::nullopt : std::optional{fmt::format("did you mean {}?", fmt::join(nearest, " or "))};
}

std::optional<std::string_view> name_of(const Rule& rule) {
    const std::string spelling = to_string(rule);
    if (const auto* own = std::ranges::find(rule_names, spelling, &NamedRule::spelling); own != rule_names.end()) {
        return own->name;
    }
    for (const NamedRule& named : community_names()) {
        // A name that is shown has to give the same rule when it is typed.
        if (named.spelling == spelling && !find_named_rule(named.name)) {
            return named.name;
        }
    }
    return std::nullopt;
}

} // namespace lifebreak
