#include "cpu/simd/edge_counter.hpp"
#include "cpu/simd/highway_targets.hpp"
#include "cpu/simd/line_buffer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/straight_edges.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebreak::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The cells on a straight line are the difference of two running sums along it. The sums may overflow freely.
template <typename Sum>
class StraightEdges final : public EdgeCounter<Sum> {
public:
    StraightEdges(const CountingRule& rule, int most_width)
        : range_{rule.range}, is_square_{rule.neighbourhood == Neighbourhood::moore}, ring_rows_{2 * range_ + 3},
          pitch_{static_cast<std::size_t>(whole_batches(most_width) + whole_batches(2 * range_) + 2 * counted_batch)},
          size_{pitch_ * (scratch_rows + ring_rows_ * (is_square_ ? 1 : 2))}, sums_{size_} {}

    void restart(int width) override {
        width_ = whole_batches(width);
        fed_width_ = whole_batches(width + 2 * range_);
        std::fill_n(sums_.data(), size_, Sum{0});
    }

    void feed(const Word* alive, Sum* changes) override {
        newest_ = newest_ + 1 == ring_rows_ ? 0 : newest_ + 1;
        Sum* const cells = row(0);
        spread(alive, cells);
        is_square_ ? count_square(cells, changes) : count_diamond(cells, changes);
    }

private:
    static constexpr hn::ScalableTag<Sum> lanes{};
    static constexpr int step = hn::MaxLanes(lanes);
    static constexpr int scratch_rows = 3;

    /// Each row has zeros before it.
    Sum* row(int index) { return sums_.data() + index * pitch_ + counted_batch; }

    /// The running sums of the first or second table at an offset from the first cell whose neighbours are counted.
    Sum* sums(int table, int dx, int dy) {
        const int slot = newest_ - (range_ - dy);
        return row(scratch_rows + table * ring_rows_ + (slot < 0 ? slot + ring_rows_ : slot)) + range_ + dx;
    }

    void count_square(Sum* cells, Sum* changes) {
        const int r = range_;
        // Sums of 4 cells, of 16, and then of 64 on top of the sum 64 cells back, which no vector is too wide for.
        Sum* const fours = row(1);
        Sum* const sixteens = row(2);
        Sum* const all = sums(0, -r, r);
        add_rows(fours, fed_width_, std::array{cells, cells - 1, cells - 2, cells - 3});
        add_rows(sixteens, fed_width_, std::array{fours, fours - 4, fours - 8, fours - 12});
        add_rows(all, fed_width_, std::array{sixteens, sixteens - 16, sixteens - 32, sixteens - 48, all - 64});
        add_rows(changes, width_, std::array{sums(0, r, r), sums(0, -r - 1, -r - 1)},
                 std::array{sums(0, -r - 1, r), sums(0, r, -r - 1)});
    }

    void count_diamond(Sum* cells, Sum* changes) {
        // The cell and all on the diagonal up and to its left, or up and to its right.
        constexpr int left = 0;
        constexpr int right = 1;
        const int r = range_;
        add_rows(sums(left, -r, r), fed_width_, std::array{cells, sums(left, -r - 1, r - 1)});
        add_rows(sums(right, -r, r), fed_width_, std::array{cells, sums(right, -r + 1, r - 1)});
        // The lower left side, the lower right, and then the sides over the upper left and the upper right.
        add_rows(changes, width_,
                 std::array{sums(left, 0, r), sums(right, 1, r - 1), sums(right, 1, -r - 2), sums(left, 0, -r - 1)},
                 std::array{sums(left, -r - 1, -1), sums(right, r + 1, -1), sums(right, -r, -1), sums(left, r, -1)});
    }

    void spread(const Word* alive, Sum* cells) const {
        for (std::size_t x = 0, width = fed_width_; x < width; x += counted_batch) {
            std::uint64_t packed = 0;
            std::memcpy(&packed, alive + x / word_bits, sizeof packed);
            for (int lane = 0; lane < counted_batch; lane += step) {
                const std::uint64_t part = packed >> lane;
                const auto mask = hn::LoadMaskBits(lanes, reinterpret_cast<const std::uint8_t*>(&part));
                hn::Store(hn::IfThenElseZero(mask, hn::Set(lanes, 1)), lanes, cells + x + lane);
            }
        }
    }

    template <std::size_t plus, std::size_t minus = 0>
    static HWY_INLINE void add_rows(Sum* result, int width, std::array<Sum*, plus> added,
                                    std::array<Sum*, minus> subtracted = {}) {
        for (int x = 0; x < width; x += step) {
            auto total = hn::Zero(lanes);
            for (const Sum* source : added) {
                total = hn::Add(total, hn::LoadU(lanes, source + x));
            }
            for (const Sum* source : subtracted) {
                total = hn::Sub(total, hn::LoadU(lanes, source + x));
            }
            hn::Store(total, lanes, result + x);
        }
    }

    int range_;
    bool is_square_;
    int ring_rows_;
    std::size_t pitch_;
    std::size_t size_;
    LineBuffer<Sum> sums_;
    int newest_ = 0;
    int width_ = 0;
    int fed_width_ = 0;
};

} // namespace

template <typename Change>
std::unique_ptr<EdgeCounter<Change>> make_straight_edges(const CountingRule& rule, int most_width) {
    return std::make_unique<StraightEdges<Change>>(rule, most_width);
}

} // namespace lifebreak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebreak {

template <typename Change>
std::unique_ptr<EdgeCounter<Change>> make_straight_edge_counter(InstructionSet set, const CountingRule& rule,
                                                                int most_width) {
    return LIFEBREAK_COMPILED_FOR(set, make_straight_edges<Change>)(rule, most_width);
}

template std::unique_ptr<EdgeCounter<std::int8_t>> make_straight_edge_counter(InstructionSet, const CountingRule&, int);
template std::unique_ptr<EdgeCounter<std::int16_t>> make_straight_edge_counter(InstructionSet, const CountingRule&,
                                                                               int);

} // namespace lifebreak
#endif
