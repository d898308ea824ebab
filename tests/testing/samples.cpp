#include "testing/samples.hpp"

#include "rules/hensel.hpp"
#include "rules/history.hpp"
#include "rules/notation.hpp"
#include "rules/rule_file.hpp"
#include "rules/tables/transitions.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

CountingRule with_any_counts(CountingRule rule, Dice& dice) {
    for (int count = neighbour_count(rule); count >= 0; --count) {
        rule.birth.set(count, dice.chance(40));
        rule.survival.set(count, dice.chance(40));
    }
    return rule;
}

/// Intervals around the density of `random_cells`, so that the world neither dies nor fills at once.
CountingRule with_lively_intervals(CountingRule rule, Dice& dice) {
    const int neighbours = neighbour_count(rule);
    for (CountSet* counts : {&rule.birth, &rule.survival}) {
        *counts = CountSet::of({neighbours * dice.between(15, 33) / 100, neighbours * dice.between(36, 50) / 100});
    }
    rule.spelled_with_centre = dice.chance(50);
    return rule;
}

BlockTable random_isotropic_table(Dice& dice, Neighbourhood grid = Neighbourhood::moore) {
    BlockTable table;
    for (int count = 0; count <= 8; ++count) {
        for (const HenselCondition& condition : hensel_conditions(count, grid)) {
            set_condition(table, condition, false, dice.chance(40));
            set_condition(table, condition, true, dice.chance(40));
        }
    }
    return table;
}

BlockTable random_map_table(Dice& dice) {
    const std::array shapes{Neighbourhood::moore, Neighbourhood::hexagonal, Neighbourhood::von_neumann};
    const unsigned seen = neighbour_bits(dice.pick(shapes)) | centre_bit;
    BlockTable table;
    for (unsigned block = 0; block < table.size(); ++block) {
        table[block] = (block & seen) == block ? dice.chance(40) : table.test(block & seen);
    }
    return table;
}

int many_states(Dice& dice) {
    return dice.pick(std::array{3, 3, 4, 5, 8, 9, 25, 255, 256});
}

CountingRule wide_rule(int range, Dice& dice) {
    const std::array shapes{Neighbourhood::moore, Neighbourhood::moore, Neighbourhood::von_neumann,
                            Neighbourhood::circular};
    return {.states = dice.chance(30) ? many_states(dice) : 2, .range = range, .neighbourhood = dice.pick(shapes)};
}

CountingRule shaped_rule(Neighbourhood shape, Dice& dice) {
    CountingRule rule{.states = dice.pick(std::array{2, 2, 3, 5}), .range = dice.between(1, 4), .neighbourhood = shape};
    const int heaviest = dice.pick(std::array{2, 7, max_cell_weight});
    for (int cell = 0; is_listed(shape) && cell < (2 * rule.range + 1) * (2 * rule.range + 1); ++cell) {
        rule.weights.push_back(static_cast<std::int8_t>(
            shape == Neighbourhood::custom ? dice.between(0, 1) : dice.between(-heaviest / 2, heaviest)));
    }
    for (int state = dice.chance(40) ? 0 : rule.states; state < rule.states; ++state) {
        rule.state_weights.push_back(static_cast<std::uint8_t>(dice.between(0, 3)));
    }
    return with_any_counts(normalized(rule), dice);
}

/// With the variables that `random_table` defines.
std::string random_transition(int states, std::size_t cells, Dice& dice) {
    // Most cells of `random_cells` are in the lowest states.
    const auto state = [&] { return dice.between(0, dice.chance(70) ? 1 : states - 1); };
    std::string text;
    std::string output = std::to_string(state());
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const int kind = dice.between(0, 9);
        const std::string entry = kind < 2   ? (kind == 0 ? "x" : "y")
                                  : kind < 5 ? std::to_string(state())
                                             : fmt::format("any{}", cell);
        output = kind < 2 && dice.chance(50) ? entry : output;
        text += entry + ",";
    }
    return text + output + "\n";
}

Rule table_rule(bool small, Dice& dice) {
    for (;;) {
        const int states = small ? dice.between(2, 9) : dice.pick(std::array{5, 8, 17, 256});
        const bool square = states < 17 && dice.chance(50);
        const std::string text =
            random_table(states, square ? "Moore" : "vonNeumann", small ? "none" : "rotate4", small ? 4 : 12, dice);
        if (Rule rule = parse_rule_file(text, "Sample.rule"); rule.get<TreeRule>().file->has_circuit == small) {
            return rule;
        }
    }
}

Rule rough_rule(Family family, Dice& dice) {
    switch (family) {
    case Family::life_like:
        return with_any_counts({}, dice);
    case Family::hexagonal:
        return with_any_counts({.neighbourhood = Neighbourhood::hexagonal}, dice);
    case Family::von_neumann:
        return with_any_counts({.neighbourhood = Neighbourhood::von_neumann}, dice);
    case Family::isotropic:
        return TableRule{.table = random_isotropic_table(dice)};
    case Family::map:
        return TableRule{.table = random_map_table(dice)};
    case Family::generations: {
        const Rule rule = rough_rule(every_family.at(dice.chance(50) ? 0 : dice.between(1, 4)), dice);
        return rule.with_states(many_states(dice));
    }
    case Family::range_two:
        return with_any_counts(wide_rule(2, dice), dice);
    case Family::larger_than_life:
        return with_lively_intervals(wide_rule(dice.between(3, 10), dice), dice);
    case Family::hrot:
        return with_any_counts(wide_rule(dice.between(3, 7), dice), dice);
    case Family::isotropic_hexagonal:
        return TableRule{.states = dice.between(2, 3), .table = random_isotropic_table(dice, Neighbourhood::hexagonal)};
    case Family::shaped:
        return shaped_rule(dice.pick(neighbourhoods().subspan(3, 12)).shape, dice);
    case Family::weighted:
        return shaped_rule(Neighbourhood::weighted, dice);
    case Family::history:
        return with_history(rough_rule(every_family.at(dice.between(0, 4)), dice));
    case Family::small_table:
    case Family::large_table:
        return table_rule(family == Family::small_table, dice);
    }
    return {};
}

} // namespace

Rule random_rule(Family family, Dice& dice) {
    return normalized(rough_rule(family, dice));
}

std::vector<Rule> widest_shaped_rules(Dice& dice) {
    std::vector<Rule> rules;
    for (const NeighbourhoodFacts& facts : neighbourhoods().subspan(3)) {
        CountingRule rule{.range = facts.most_range, .neighbourhood = facts.shape, .birth = {}, .survival = {}};
        rule.weights.resize((2 * rule.range + 1) * (2 * rule.range + 1));
        std::ranges::generate(rule.weights,
                              [&] { return weighs_centre(facts.shape) ? dice.between(-9, 30) : dice.between(0, 1); });
        for (int count = 0, most = neighbour_count(rule); count <= most; ++count) {
            (count % 2 == 0 ? rule.survival : rule.birth).set(count, true);
        }
        rules.emplace_back(normalized(rule));
    }
    return rules;
}

std::string random_table(int states, std::string_view neighbourhood, std::string_view symmetries, int transitions,
                         Dice& dice) {
    const std::size_t cells = table_cells(neighbourhood).size();
    std::string text = fmt::format("@RULE Sample\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n", states,
                                   neighbourhood, symmetries);
    text += fmt::format("var y={{1,{}}}\nvar x={{{},0}}\nvar any0={{0", states > 2 ? 2 : 0, states - 1);
    for (int other = 1; other < states; ++other) {
        text += fmt::format(",{}", other);
    }
    text += "}\n";
    for (std::size_t cell = 1; cell < cells; ++cell) {
        text += fmt::format("var any{}={{any0}}\n", cell);
    }
    for (std::size_t cell = 0; cell <= cells; ++cell) {
        text += cell < cells ? "0," : "0\n";
    }
    for (int done = 0; done < transitions; ++done) {
        text += random_transition(states, cells, dice);
    }
    return text;
}

Grid random_cells(Size size, int states, Dice& dice) {
    Grid cells{size, plane_count(CountingRule{.states = states})};
    for (std::int64_t y = 0; y < size.height; ++y) {
        for (std::int64_t x = 0; x < size.width; ++x) {
            if (dice.chance(40)) {
                cells.set({x, y}, 1);
            } else if (states > 2 && dice.chance(25)) {
                cells.set({x, y}, static_cast<State>(dice.between(2, states - 1)));
            }
        }
    }
    return cells;
}

Grid cells_from(std::string_view picture) {
    const auto rows = split(picture, picture.find('/') == std::string_view::npos ? '\n' : '/');
    const auto width = std::ssize(std::ranges::max(rows, {}, &std::string_view::size));
    Grid cells{{width, std::ssize(rows)}, picture.find_first_of("23456789") == std::string_view::npos ? 1 : 4};
    for (std::int64_t y = 0; y < std::ssize(rows); ++y) {
        for (std::int64_t x = 0; x < std::ssize(rows[y]); ++x) {
            if (const char c = rows[y][x]; c != '.') {
                cells.set({x, y}, static_cast<State>(c == 'o' ? 1 : c - '0'));
            }
        }
    }
    return cells;
}

std::ostream& operator<<(std::ostream& out, Family family) {
    constexpr std::array names{"LifeLike",    "Hexagonal", "VonNeumann",     "Isotropic",  "Map",
                               "Generations", "RangeTwo",  "LargerThanLife", "Hrot",       "IsotropicHexagonal",
                               "Shaped",      "Weighted",  "History",        "SmallTable", "LargeTable"};
    return out << names.at(static_cast<std::size_t>(family));
}

std::ostream& operator<<(std::ostream& out, const Rule& rule) {
    return out << to_string(rule);
}

std::ostream& operator<<(std::ostream& out, Size size) {
    return out << to_string(size);
}

std::ostream& operator<<(std::ostream& out, Rect rect) {
    return out << rect.size() << " at " << rect.x << "," << rect.y;
}

std::ostream& operator<<(std::ostream& out, const Census& census) {
    return out << census.population << " cells in " << census.bounds << ", hash " << hash_text(census.hash);
}

std::ostream& operator<<(std::ostream& out, const Grid& cells) {
    out << cells.size() << ", " << census_of(cells);
    for (std::int64_t y = 0; y < std::min<std::int64_t>(cells.size().height, 12); ++y) {
        out << '\n';
        for (std::int64_t x = 0; x < std::min<std::int64_t>(cells.size().width, 100); ++x) {
            out << ".o23456789+"[std::min<int>(cells.at({x, y}), 10)];
        }
    }
    return out;
}

} // namespace lifebreak
