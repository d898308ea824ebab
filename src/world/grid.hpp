#pragma once

#include "world/geometry.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace lifebreak {

using State = std::uint8_t;
using Word = std::uint32_t;
constexpr int word_bits = 32;

/// A rectangle of cells in host memory, packed as on the device.
///
/// Bit p of a cell's state lies in plane p. Rows follow each other, each holding its planes in turn; a plane's row is
/// whole words, with column x in bit x % 32 of word x / 32. Bits past the last column are always zero.
class Grid {
public:
    Grid() = default;
    /// All dead. Throws a RunError if the machine cannot hold it.
    explicit Grid(Size size, int planes = 1);

    [[nodiscard]] static std::uint64_t bytes_for(Size size, int planes);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int planes() const { return planes_; }
    [[nodiscard]] std::int64_t words_per_row() const { return divide_up(size_.width, word_bits); }

    [[nodiscard]] State at(Point cell) const;
    /// The state must fit the planes.
    void set(Point cell, State state);

    [[nodiscard]] std::span<Word> row(std::int64_t y, int plane = 0) {
        return words().subspan((y * planes_ + plane) * words_per_row(), words_per_row());
    }
    [[nodiscard]] std::span<const Word> row(std::int64_t y, int plane = 0) const {
        return words().subspan((y * planes_ + plane) * words_per_row(), words_per_row());
    }
    [[nodiscard]] std::span<Word> words() { return words_; }
    [[nodiscard]] std::span<const Word> words() const { return words_; }

    /// The same size and states, whatever the number of planes.
    bool operator==(const Grid& other) const;

private:
    Size size_;
    int planes_ = 1;
    std::vector<Word> words_;
};

/// The cells in state `states` or higher.
[[nodiscard]] std::uint64_t count_states_from(const Grid& cells, int states);

} // namespace lifebreak
