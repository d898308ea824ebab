#include "rules/hensel.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace lifebreak {
namespace {

/// Each letter, then its three rows. Counts 5 to 7 are counts 3 to 1 with live and dead neighbours swapped.
constexpr std::array<std::string_view, 31> hensel_pictures{
    "c o.. ... ...", "e .o. ... ...",

    "a oo. ... ...", "c o.o ... ...", "e .o. o.. ...", "i ... o.o ...", "k o.. ..o ...", "n ..o ... o..",

    "a oo. o.. ...", "c o.o ... o..", "e .o. o.o ...", "i ooo ... ...", "j .oo o.. ...", "k .o. ..o o..",
    "n o.o o.. ...", "q .oo ... o..", "r o.. o.o ...", "y o.. ..o o..",

    "a ooo o.. ...", "c o.o ... o.o", "e .o. o.o .o.", "i o.o o.o ...", "j .o. o.o o..", "k oo. ..o o..",
    "n ooo ... o..", "q .oo ..o o..", "r oo. o.o ...", "t o.. o.o o..", "w .oo o.. o..", "y o.o ..o o..",
    "z ..o o.o o..",
};

constexpr unsigned all_neighbours = 511 & ~centre_bit;

/// The picture under one of the square's 8 symmetries.
unsigned turned_block(std::string_view rows, unsigned symmetry) {
    unsigned block = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if (rows[4 * (dy + 1) + dx + 1] == 'o') {
                const int x = (symmetry & 1U) != 0 ? -dx : dx;
                const int y = (symmetry & 2U) != 0 ? -dy : dy;
                block |= (symmetry & 4U) != 0 ? block_bit(y, x) : block_bit(x, y);
            }
        }
    }
    return block;
}

std::array<std::vector<HenselCondition>, 9> list_conditions() {
    std::array<std::vector<HenselCondition>, 9> by_count;
    by_count[0].push_back({0, '\0', {0}});
    for (const std::string_view picture : hensel_pictures) {
        HenselCondition condition{static_cast<int>(std::ranges::count(picture, 'o')), picture[0], {}};
        for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
            const unsigned block = turned_block(picture.substr(2), symmetry);
            if (std::ranges::count(condition.blocks, block) == 0) {
                condition.blocks.push_back(block);
            }
        }
        by_count.at(condition.count).push_back(condition);
    }
    for (int count = 5; count <= 8; ++count) {
        for (HenselCondition condition : by_count.at(8 - count)) {
            condition.count = count;
            for (unsigned& block : condition.blocks) {
                block ^= all_neighbours;
            }
            by_count.at(count).push_back(condition);
        }
    }
    return by_count;
}

/// Each letter, then the six neighbours in their order round the cell.
constexpr std::array<std::string_view, 13> hexagonal_pictures{
    "  ......", "  o.....", "m o.o...", "o oo....", "p o..o..", "m oo.o..", "o ooo...",
    "p o.o.o.", "m .o.ooo", "o ..oooo", "p .oo.oo", "  .ooooo", "  oooooo",
};

std::array<std::vector<HenselCondition>, 9> list_hexagonal_conditions() {
    constexpr std::array ring{block_bit(0, -1), block_bit(1, 0),  block_bit(1, 1),
                              block_bit(0, 1),  block_bit(-1, 0), block_bit(-1, -1)};
    constexpr std::array unseen{0U, block_bit(1, -1), block_bit(-1, 1), block_bit(1, -1) | block_bit(-1, 1)};
    std::array<std::vector<HenselCondition>, 9> by_count;
    for (const std::string_view picture : hexagonal_pictures) {
        const std::string_view cells = picture.substr(2);
        HenselCondition condition{
            static_cast<int>(std::ranges::count(cells, 'o')), picture[0] == ' ' ? '\0' : picture[0], {}};
        for (std::size_t symmetry = 0; symmetry < 2 * ring.size(); ++symmetry) {
            unsigned block = 0;
            for (std::size_t place = 0; place < ring.size(); ++place) {
                const std::size_t turned = symmetry < ring.size() ? symmetry + place : symmetry - place;
                block |= cells[place] == 'o' ? ring.at(turned % ring.size()) : 0;
            }
            for (const unsigned corners : unseen) {
                if (std::ranges::count(condition.blocks, block | corners) == 0) {
                    condition.blocks.push_back(block | corners);
                }
            }
        }
        by_count.at(condition.count).push_back(condition);
    }
    return by_count;
}

} // namespace

std::span<const HenselCondition> hensel_conditions(int count, Neighbourhood grid) {
    static const auto on_squares = list_conditions();
    static const auto on_hexagons = list_hexagonal_conditions();
    return (grid == Neighbourhood::hexagonal ? on_hexagons : on_squares).at(count);
}

bool has_condition(const BlockTable& table, const HenselCondition& condition, bool alive) {
    return table[condition.blocks.front() | (alive ? centre_bit : 0)];
}

void set_condition(BlockTable& table, const HenselCondition& condition, bool alive, bool present) {
    for (const unsigned block : condition.blocks) {
        table[block | (alive ? centre_bit : 0)] = present;
    }
}

bool is_isotropic(const BlockTable& table, Neighbourhood grid) {
    BlockTable symmetric;
    for (int count = 0; count <= 8; ++count) {
        for (const HenselCondition& condition : hensel_conditions(count, grid)) {
            for (const bool alive : {false, true}) {
                set_condition(symmetric, condition, alive, has_condition(table, condition, alive));
            }
        }
    }
    return symmetric == table;
}

} // namespace lifebreak
