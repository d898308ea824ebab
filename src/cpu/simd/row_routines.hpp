#pragma once

#include "cpu/instruction_set.hpp"
#include "world/census.hpp"
#include "world/soup.hpp"

#include <algorithm>

namespace lifebreak {

/// The bits of a word below `count`, which is from 0 to 32.
constexpr Word low_bits(std::int64_t count) {
    return static_cast<Word>((std::uint64_t{1} << count) - 1);
}

/// The bits of the last word that a row of this width uses.
constexpr Word last_word_mask(std::int64_t width) {
    return low_bits((width - 1) % word_bits + 1);
}

/// Kills the cells of a row from column `first` up to `end`.
inline void clear_bits(Word* row, std::int64_t first, std::int64_t end) {
    for (std::int64_t x = first; x < end; x += word_bits - x % word_bits) {
        row[x / word_bits] &=
            low_bits(x % word_bits) | ~low_bits(std::min<std::int64_t>(end - x + x % word_bits, word_bits));
    }
}

/// Work on packed rows, compiled for one instruction set.
struct RowRoutines {
    /// Copies `count` bits. In the words written, lower bits are kept and higher ones cleared.
    void (*append_bits)(Word* to, std::int64_t to_bit, const Word* from, std::int64_t from_bit, std::int64_t count);
    /// Copies `count` cells from column x on, going round the row as often as it takes; 0 <= x < width.
    void (*copy_around)(Word* to, const Word* row, std::int64_t width, std::int64_t x, std::int64_t count);
    /// The soup's words of row y, from word `column` on.
    void (*draw_soup)(std::span<Word> words, const Soup& soup, std::int64_t column, std::int64_t y);
    void (*tally_row)(CensusTally& tally, const Grid& cells, std::int64_t y);
    /// Keeps the logic units busy, and returns how many three-input operations on single bits that took.
    std::uint64_t (*churn_gates)(int rounds);
};

[[nodiscard]] RowRoutines row_routines(InstructionSet set);

} // namespace lifebreak
