#include "world/grid.hpp"

#include "support/memory.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace lifebreak {

Grid::Grid(Size size, int planes) : size_{size}, planes_{planes} {
    // Brush strokes and previews make many small grids; only a large one is worth the question.
    constexpr std::uint64_t surely_fits = 64 << 20;
    const std::uint64_t bytes = bytes_for(size, planes);
    if (bytes > surely_fits) {
        require_host_memory("a pattern of " + to_string(size), bytes);
    }
    words_.resize(bytes / sizeof(Word));
}

std::uint64_t Grid::bytes_for(Size size, int planes) {
    return static_cast<std::uint64_t>(divide_up(size.width, word_bits) * size.height) * planes * sizeof(Word);
}

State Grid::at(Point cell) const {
    unsigned state = 0;
    for (int plane = 0; plane < planes_; ++plane) {
        state |= (row(cell.y, plane)[cell.x / word_bits] >> cell.x % word_bits & 1U) << plane;
    }
    return static_cast<State>(state);
}

void Grid::set(Point cell, State state) {
    assert(state >> planes_ == 0);
    const Word bit = Word{1} << cell.x % word_bits;
    for (int plane = 0; plane < planes_; ++plane) {
        Word& word = row(cell.y, plane)[cell.x / word_bits];
        word = (state >> plane & 1) != 0 ? word | bit : word & ~bit;
    }
}

bool Grid::operator==(const Grid& other) const {
    if (size_ != other.size_) {
        return false;
    }
    const Grid& deeper = planes_ > other.planes_ ? *this : other;
    for (std::int64_t y = 0; y < size_.height; ++y) {
        for (int plane = 0; plane < deeper.planes_; ++plane) {
            const bool same = plane < std::min(planes_, other.planes_)
                                  ? std::ranges::equal(row(y, plane), other.row(y, plane))
                                  : std::ranges::all_of(deeper.row(y, plane), [](Word word) { return word == 0; });
            if (!same) {
                return false;
            }
        }
    }
    return true;
}

// Compares a word at a time, from the lowest plane up.
std::uint64_t count_states_from(const Grid& cells, int states) {
    std::uint64_t count = 0;
    for (std::int64_t y = 0; states >> cells.planes() == 0 && y < cells.size().height; ++y) {
        for (std::int64_t column = 0; column < cells.words_per_row(); ++column) {
            Word at_least = ~Word{0};
            for (int plane = 0; plane < cells.planes(); ++plane) {
                const Word bits = cells.row(y, plane)[column];
                at_least = (states >> plane & 1) != 0 ? at_least & bits : at_least | bits;
            }
            count += std::popcount(at_least);
        }
    }
    return count;
}

} // namespace lifebreak
