#include "world/symmetry.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

// Sets of `all_orientations`.
constexpr unsigned unchanged = 1;
constexpr unsigned upside_down = unchanged | 1 << 1;
constexpr unsigned half_turn = unchanged | 1 << 3;
constexpr unsigned quarter_turns = half_turn | 1 << 5 | 1 << 6;
constexpr unsigned both_axes = half_turn | upside_down | 1 << 2;
constexpr unsigned one_diagonal = unchanged | 1 << 4;
constexpr unsigned both_diagonals = half_turn | one_diagonal | 1 << 7;
constexpr unsigned every_way = both_axes | both_diagonals | quarter_turns;

constexpr auto known_symmetries = std::to_array<Symmetry>({
    {"C1", unchanged, {16, 16}},
    {"C2_1", half_turn, {31, 31}},
    {"C2_2", half_turn, {31, 32}},
    {"C2_4", half_turn, {32, 32}},
    {"C4_1", quarter_turns, {31, 31}},
    {"C4_4", quarter_turns, {32, 32}},
    {"D2_+1", upside_down, {16, 31}},
    {"D2_+2", upside_down, {16, 32}},
    {"D2_x", one_diagonal, {16, 16}},
    {"D4_+1", both_axes, {31, 31}},
    {"D4_+2", both_axes, {31, 32}},
    {"D4_+4", both_axes, {32, 32}},
    {"D4_x1", both_diagonals, {31, 31}},
    {"D4_x4", both_diagonals, {32, 32}},
    {"D8_1", every_way, {31, 31}},
    {"D8_4", every_way, {32, 32}},
});

bool any_orientation(unsigned set, bool Orientation::*property) {
    for (std::size_t index = 0; index < all_orientations.size(); ++index) {
        if ((set >> index & 1) != 0 && all_orientations.at(index).*property) {
            return true;
        }
    }
    return false;
}

} // namespace

Rect Symmetry::fitted_in(Rect frame) const {
    Size size = frame.size();
    if (any_orientation(orientations, &Orientation::swaps_axes)) {
        size.width = size.height = std::min(size.width, size.height);
    }
    size.width -= any_orientation(orientations, &Orientation::mirrors_x) ? (size.width + soup_size.width) % 2 : 0;
    size.height -= any_orientation(orientations, &Orientation::mirrors_y) ? (size.height + soup_size.height) % 2 : 0;
    return Rect::at(frame.corner() + Point{(frame.width - size.width) / 2, (frame.height - size.height) / 2}, size);
}

Grid Symmetry::cells(const Soup& soup, const Rule& rule, Rect whole, Rect part) const {
    const bool mixed = rule.get_if<TreeRule>() != nullptr;
    if (is_trivial()) {
        return mixed ? soup.mixed_cells(part, rule.states()) : soup.cells(part);
    }
    // In half cells, which makes the middle a whole number.
    const Point middle{whole.x + whole.right() - 1, whole.y + whole.bottom() - 1};
    Grid result{part.size(), mixed ? plane_count(rule) : 1};
    for (std::int64_t y = 0; y < part.height; ++y) {
        for (std::int64_t x = 0; x < part.width; ++x) {
            // Each cell is a copy of the first of its images.
            const Point offset = Point{2 * (part.x + x), 2 * (part.y + y)} - middle;
            Point first = offset;
            for (std::size_t index = 1; index < all_orientations.size(); ++index) {
                first = (orientations >> index & 1) != 0 ? std::min(first, all_orientations[index](offset)) : first;
            }
            const Point source{(first.x + middle.x) / 2, (first.y + middle.y) / 2};
            const Word word = soup.word(divide_down(source.x, word_bits), source.y);
            if ((word >> wrapped(source.x, word_bits) & 1) != 0) {
                result.set({x, y}, mixed ? soup.mixed_cells(Rect::at(source, {1, 1}), rule.states()).at({}) : 1);
            }
        }
    }
    return result;
}

std::span<const Symmetry> symmetries() {
    return known_symmetries;
}

Symmetry parse_symmetry(std::string_view name) {
    std::string names;
    for (const Symmetry& symmetry : known_symmetries) {
        if (lower_case(symmetry.name) == lower_case(trimmed(name))) {
            return symmetry;
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", symmetry.name);
    }
    throw InputError(fmt::format("there is no symmetry {}: expected one of {}", in_quotes(name), names));
}

} // namespace lifebreak
