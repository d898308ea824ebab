#pragma once

#include "rules/rule.hpp"
#include "world/census.hpp"
#include "world/grid.hpp"

#include <array>
#include <ostream>
#include <random>
#include <span>
#include <string_view>

namespace lifebreak {

/// Seeded, and without the standard distributions, whose results differ between libraries.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : generator_{seed} {}

    int between(int low, int high) { return low + static_cast<int>(generator_() % (high - low + 1)); }
    bool chance(int percent) { return between(0, 99) < percent; }

    template <typename Container>
    auto pick(const Container& choices) {
        return choices[between(0, static_cast<int>(std::size(choices)) - 1)];
    }

private:
    std::mt19937_64 generator_;
};

enum class Family {
    life_like,
    hexagonal,
    von_neumann,
    isotropic,
    map,
    generations,
    range_two,
    larger_than_life,
    hrot,
    isotropic_hexagonal,
    shaped,
    weighted,
    history,
    small_table,
    large_table
};
inline constexpr std::array every_family{
    Family::life_like,   Family::hexagonal, Family::von_neumann,      Family::isotropic,   Family::map,
    Family::generations, Family::range_two, Family::larger_than_life, Family::hrot,        Family::isotropic_hexagonal,
    Family::shaped,      Family::weighted,  Family::history,          Family::small_table, Family::large_table};
/// Those that Golly 3 reads from a spelling.
inline constexpr std::span classic_families = std::span{every_family}.first<9>();
/// Those that need no rule file.
inline constexpr std::span spelled_families = std::span{every_family}.first<13>();

/// Any rule of the family, B0 included. Generations and the wide families also vary the states and the shape.
[[nodiscard]] Rule random_rule(Family family, Dice& dice);

/// Each shape but the square, diamond and circle at its largest range. A count that is off by one changes the cell.
[[nodiscard]] std::vector<Rule> widest_shaped_rules(Dice& dice);

/// A rule file named Sample, with that many random transitions. Empty space stays empty under it.
[[nodiscard]] std::string random_table(int states, std::string_view neighbourhood, std::string_view symmetries,
                                       int transitions, Dice& dice);

/// About 40% alive, with some cells in the higher states if there are any.
[[nodiscard]] Grid random_cells(Size size, int states, Dice& dice);

/// Rows separated by '/' or line feeds: '.' is dead, 'o' alive, and a digit that state.
[[nodiscard]] Grid cells_from(std::string_view picture);

// How GoogleTest shows these.
std::ostream& operator<<(std::ostream& out, Family family);
std::ostream& operator<<(std::ostream& out, const Rule& rule);
std::ostream& operator<<(std::ostream& out, Size size);
std::ostream& operator<<(std::ostream& out, Rect rect);
std::ostream& operator<<(std::ostream& out, const Census& census);
std::ostream& operator<<(std::ostream& out, const Grid& cells);

} // namespace lifebreak
