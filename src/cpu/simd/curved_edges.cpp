#include "cpu/simd/edge_counter.hpp"
#include "cpu/simd/highway_targets.hpp"
#include "cpu/simd/line_buffer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/curved_edges.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebreak::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<Word> word_lanes;
using WordVector = hn::Vec<decltype(word_lanes)>;

/// Adds a and b to `digit`, and returns the carry.
HWY_INLINE WordVector add_bits(WordVector& digit, WordVector a, WordVector b) {
    const WordVector differ = hn::Xor(a, b);
    const WordVector carry = hn::Xor(a, hn::And(differ, hn::Xor(a, digit)));
    digit = hn::Xor(digit, differ);
    return carry;
}

/// Adds up the edges cell by cell, but on packed rows with one vector for each binary digit of the sum.
class EdgeAdder {
public:
    EdgeAdder(const CountingRule& rule, int most_width)
        : range_{rule.range}, ring_rows_{2 * range_ + 2}, pitch_{(divide_up(most_width + 2 * range_, line_cells) + 2) *
                                                                 line_cells / word_bits},
          rows_{static_cast<std::size_t>(2 * ring_rows_ * pitch_)}, columns_{edge_columns(rule)},
          digit_count_{static_cast<int>(std::bit_width(2 * columns_.size()))}, digits_{static_cast<std::size_t>(
                                                                                   digit_count_ * pitch_)} {}

    /// The sums are this much too high, since a cell over the upper edge counts 1 if dead rather than -1 if alive.
    [[nodiscard]] int excess() const { return static_cast<int>(columns_.size()); }
    [[nodiscard]] int digit_count() const { return digit_count_; }
    [[nodiscard]] std::int64_t pitch() const { return pitch_; }

    void restart() { std::fill_n(rows_.data(), 2 * ring_rows_ * pitch_, 0); }

    /// Returns the rows of digits, the lowest first.
    const Word* feed(const Word* alive, int width) {
        // Each row is kept twice, so that the last ones always lie in one piece.
        newest_ = newest_ + 1 == ring_rows_ ? 0 : newest_ + 1;
        Word* const window = rows_.data() + (newest_ + 1) * pitch_;
        for (Word* copy : {window - pitch_, window + (ring_rows_ - 1) * pitch_}) {
            std::copy_n(alive, divide_up(width + 2 * range_, word_bits), copy);
        }
        Word* const digits = digits_.data();
        for (std::int64_t word = 0; word * word_bits < width; word += hn::MaxLanes(word_lanes)) {
            add_columns(window + word, digits + word);
        }
        return digits;
    }

private:
    static constexpr std::size_t columns_at_once = 4;

    /// Where one column of the neighbourhood starts and ends, in words from the window's corner and then bits.
    struct Column {
        std::int64_t above = 0;
        std::int64_t lowest = 0;
        int shift = 0;
        /// The word that has the rest of the bits; without a shift that is the same one.
        int next = 0;
        int next_shift = 0;
    };

    /// With some more that cancel out, to make a multiple of `columns_at_once`.
    [[nodiscard]] std::vector<Column> edge_columns(const CountingRule& rule) const {
        std::vector<Column> columns;
        for (int x = 0; x <= 2 * range_; ++x) {
            // The wide neighbourhoods are symmetric about their diagonals, so a column reaches as far as that row.
            const int reach = neighbourhood_row(rule, x - range_).high;
            const int shift = x % word_bits;
            columns.push_back({.above = (range_ - reach) * pitch_ + x / word_bits,
                               .lowest = (range_ + reach + 1) * pitch_ + x / word_bits,
                               .shift = shift,
                               .next = shift == 0 ? 0 : 1,
                               .next_shift = (word_bits - shift) % word_bits});
        }
        columns.resize(divide_up(std::ssize(columns), columns_at_once) * columns_at_once);
        return columns;
    }

    HWY_INLINE void add_columns(const Word* window, Word* digits) const {
        const std::int64_t pitch = pitch_;
        const int digit_count = digit_count_;
        WordVector ones = hn::Zero(word_lanes);
        WordVector twos = ones;
        WordVector fours = ones;
        for (int digit = 3; digit < digit_count; ++digit) {
            hn::Store(ones, word_lanes, digits + digit * pitch);
        }
        const auto add_column = [&](const Column& column) HWY_ATTR {
            const auto cells = [&](const Word* words) HWY_ATTR {
                return hn::Or(hn::ShiftRightSame(hn::LoadU(word_lanes, words), column.shift),
                              hn::ShiftLeftSame(hn::LoadU(word_lanes, words + column.next), column.next_shift));
            };
            return add_bits(ones, cells(window + column.lowest), hn::Not(cells(window + column.above)));
        };
        for (const Column* column = columns_.data(); column != columns_.data() + columns_.size();
             column += columns_at_once) {
            const WordVector first = add_bits(twos, add_column(column[0]), add_column(column[1]));
            const WordVector second = add_bits(twos, add_column(column[2]), add_column(column[3]));
            WordVector carry = add_bits(fours, first, second);
            for (int digit = 3; digit < digit_count; ++digit) {
                const WordVector before = hn::Load(word_lanes, digits + digit * pitch);
                hn::Store(hn::Xor(before, carry), word_lanes, digits + digit * pitch);
                carry = hn::And(before, carry);
            }
        }
        hn::Store(ones, word_lanes, digits);
        hn::Store(twos, word_lanes, digits + pitch);
        hn::Store(fours, word_lanes, digits + 2 * pitch);
    }

    int range_;
    int ring_rows_;
    std::int64_t pitch_;
    LineBuffer<Word> rows_;
    std::vector<Column> columns_;
    int digit_count_;
    LineBuffer<Word> digits_;
    int newest_ = 0;
};

template <typename Change>
class CurvedEdges final : public EdgeCounter<Change> {
public:
    CurvedEdges(const CountingRule& rule, int most_width) : adder_{rule, most_width} {}

    void restart(int width) override {
        width_ = width;
        adder_.restart();
    }

    void feed(const Word* alive, Change* changes) override {
        constexpr hn::ScalableTag<Change> lanes;
        const Word* const digits = adder_.feed(alive, width_);
        const std::int64_t pitch = adder_.pitch();
        const int highest = adder_.digit_count() - 1;
        const auto excess = hn::Set(lanes, static_cast<Change>(adder_.excess()));
        for (std::size_t x = 0, width = whole_batches(width_); x < width; x += hn::MaxLanes(lanes)) {
            auto sum = hn::Zero(lanes);
            for (int digit = highest; digit >= 0; --digit) {
                std::uint64_t bits = 0;
                std::memcpy(&bits, digits + digit * pitch + x / counted_batch * (counted_batch / word_bits),
                            sizeof bits);
                bits >>= x % counted_batch;
                const auto is_set = hn::LoadMaskBits(lanes, reinterpret_cast<const std::uint8_t*>(&bits));
                sum = hn::Sub(hn::Add(sum, sum), hn::VecFromMask(lanes, is_set));
            }
            hn::Store(hn::Sub(sum, excess), lanes, changes + x);
        }
    }

private:
    EdgeAdder adder_;
    int width_ = 0;
};

} // namespace

template <typename Change>
std::unique_ptr<EdgeCounter<Change>> make_curved_edges(const CountingRule& rule, int most_width) {
    return std::make_unique<CurvedEdges<Change>>(rule, most_width);
}

} // namespace lifebreak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebreak {

template <typename Change>
std::unique_ptr<EdgeCounter<Change>> make_curved_edge_counter(InstructionSet set, const CountingRule& rule,
                                                              int most_width) {
    return LIFEBREAK_COMPILED_FOR(set, make_curved_edges<Change>)(rule, most_width);
}

template std::unique_ptr<EdgeCounter<std::int8_t>> make_curved_edge_counter(InstructionSet, const CountingRule&, int);
template std::unique_ptr<EdgeCounter<std::int16_t>> make_curved_edge_counter(InstructionSet, const CountingRule&, int);

} // namespace lifebreak
#endif
