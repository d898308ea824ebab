#include "cpu/simd/neighbour_counter.hpp"

#include "cpu/simd/highway_targets.hpp"
#include "cpu/simd/line_buffer.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/neighbour_counter.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebreak::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int batch = counted_batch;

/// Sets those of `count` bits that pass `test`, which gives the mask for the lanes from an index on.
template <typename Tag, typename Test>
HWY_INLINE void mark_lanes(Tag tag, Word* bits, int count, Test test) {
    for (std::size_t x = 0; x < static_cast<std::size_t>(count); x += batch) {
        std::uint64_t packed = 0;
        std::memcpy(&packed, bits + x / word_bits, sizeof packed);
        for (std::size_t lane = 0; lane < batch; lane += hn::MaxLanes(tag)) {
            std::uint64_t part = 0;
            hn::StoreMaskBits(tag, test(x + lane), reinterpret_cast<std::uint8_t*>(&part));
            packed |= part << lane;
        }
        std::memcpy(bits + x / word_bits, &packed, sizeof packed);
    }
}

/// `Sum` holds the tables. They overflow freely, since only the change of a count from row to row has to fit.
template <typename Sum>
class LaneCounter final : public NeighbourCounter {
public:
    LaneCounter(const CountingPlan& plan, int most_width)
        : plan_{plan}, pitch_{whole_batches(most_width) + whole_batches(2 * plan.range) + 2 * batch},
          sums_{lay_out_tables() * pitch_}, counts_{pitch_}, flags_{pitch_} {}

    void restart(int width) override {
        width_ = static_cast<int>(whole_batches(width));
        fed_width_ = static_cast<int>(whole_batches(width + 2 * plan_.range));
        std::fill_n(sums_.data(), row_count_ * pitch_, Sum{0});
        std::fill_n(counts_.data(), pitch_, Count{0});
    }

    void feed(const Word* alive) override {
        for (Ring& ring : rings_) {
            ring.newest = ring.newest + 1 >= ring.rows ? 0 : ring.newest + 1;
        }
        spread(alive, row(SumTable::cells, 0));
        if (ring(SumTable::level).rows > 0) {
            sum_leftwards();
        }
        for (const auto& [table, dx] : {std::pair{SumTable::falling, -1}, {SumTable::rising, 1}}) {
            if (ring(table).rows > 0) {
                add_rows(row(table, 0), fed_width_, std::array{row(SumTable::cells, 0), row(table, 1) + dx});
            }
        }
        update_counts();
    }

    void judge(Word* born, Word* survives) override {
        std::fill_n(born, width_ / word_bits, 0);
        std::fill_n(survives, width_ / word_bits, 0);
        // Testing a vector against an interval takes about as long as looking up one or two counts.
        if (std::ssize(plan_.births) + std::ssize(plan_.survivals) <= std::max(2, count_step * 2 / 3)) {
            mark_counts(plan_.births, born);
            mark_counts(plan_.survivals, survives);
            return;
        }
        // Past the row's end the counts are meaningless, and may be outside the table.
        const std::uint8_t* const outcomes = plan_.outcomes.data();
        const std::size_t highest = plan_.outcomes.size() - 1;
        std::transform(counts_.data(), counts_.data() + width_, flags_.data(),
                       [=](Count count) { return outcomes[std::min<std::size_t>(count, highest)]; });
        mark_flag(CountingPlan::born_flag, born);
        mark_flag(CountingPlan::survives_flag, survives);
    }

private:
    using Count = hwy::MakeWide<Sum>;
    static constexpr hn::ScalableTag<Sum> sum_lanes{};
    static constexpr hn::ScalableTag<Count> count_lanes{};
    static constexpr int sum_step = hn::MaxLanes(sum_lanes);
    static constexpr int count_step = hn::MaxLanes(count_lanes);
    static constexpr int scratch_rows = 2;

    /// The last rows of a table.
    struct Ring {
        std::size_t first = 0;
        int rows = 0;
        int newest = 0;
    };

    static std::size_t whole_batches(int cells) { return divide_up(cells, batch) * batch; }

    std::size_t lay_out_tables() {
        ring(SumTable::cells).rows = 1;
        for (const auto* entries : {&plan_.edges.added, &plan_.edges.subtracted}) {
            for (const SumEntry entry : *entries) {
                ring(entry.table).rows = std::max(ring(entry.table).rows, plan_.range - entry.dy + 1);
            }
        }
        for (Ring& ring : rings_) {
            ring.first = std::exchange(row_count_, row_count_ + ring.rows);
        }
        return row_count_;
    }

    Ring& ring(SumTable table) { return rings_[static_cast<std::size_t>(table)]; }
    /// Each row has zeros before it.
    Sum* row(std::size_t index) { return sums_.data() + index * pitch_ + batch; }
    Sum* row(SumTable table, int age) {
        const auto [first, rows, newest] = ring(table);
        return row(first + (newest >= age ? newest - age : newest - age + rows));
    }

    void spread(const Word* alive, Sum* cells) const {
        for (int x = 0, width = fed_width_; x < width; x += batch) {
            std::uint64_t packed = 0;
            std::memcpy(&packed, alive + x / word_bits, sizeof packed);
            for (int lane = 0; lane < batch; lane += sum_step) {
                const std::uint64_t part = packed >> lane;
                const auto mask = hn::LoadMaskBits(sum_lanes, reinterpret_cast<const std::uint8_t*>(&part));
                hn::Store(hn::IfThenElseZero(mask, hn::Set(sum_lanes, 1)), sum_lanes, cells + x + lane);
            }
        }
    }

    template <std::size_t plus, std::size_t minus = 0>
    HWY_INLINE void add_rows(Sum* result, int width, std::array<Sum*, plus> added,
                             std::array<Sum*, minus> subtracted = {}) const {
        for (int x = 0; x < width; x += sum_step) {
            auto total = hn::Zero(sum_lanes);
            for (const Sum* source : added) {
                total = hn::Add(total, hn::LoadU(sum_lanes, source + x));
            }
            for (const Sum* source : subtracted) {
                total = hn::Sub(total, hn::LoadU(sum_lanes, source + x));
            }
            hn::Store(total, sum_lanes, result + x);
        }
    }

    /// Sums of 4 cells, of 16, and then of 64 on top of the sum 64 cells back, which no vector is too wide for.
    void sum_leftwards() {
        Sum* const ones = row(SumTable::cells, 0);
        Sum* const fours = row(0);
        Sum* const sixteens = row(1);
        Sum* const all = row(SumTable::level, 0);
        add_rows(fours, fed_width_, std::array{ones, ones - 1, ones - 2, ones - 3});
        add_rows(sixteens, fed_width_, std::array{fours, fours - 4, fours - 8, fours - 12});
        add_rows(all, fed_width_, std::array{sixteens, sixteens - 16, sixteens - 32, sixteens - 48, all - 64});
    }

    void update_counts() {
        const auto at = [&](SumEntry entry) {
            return row(entry.table, plan_.range - entry.dy) + plan_.range + entry.dx;
        };
        const auto& [added, subtracted] = plan_.edges;
        Sum* const changes = row(0);
        const int width = width_;
        // A few rows at a time, which the processor can fetch ahead.
        std::size_t done = 2 - added.size() % 2;
        if (done == 1) {
            add_rows(changes, width, std::array{at(added[0])}, std::array{at(subtracted[0])});
        } else {
            add_rows(changes, width, std::array{at(added[0]), at(added[1])},
                     std::array{at(subtracted[0]), at(subtracted[1])});
        }
        for (; done < added.size(); done += 2) {
            add_rows(changes, width, std::array{changes, at(added[done]), at(added[done + 1])},
                     std::array{at(subtracted[done]), at(subtracted[done + 1])});
        }
        Count* const counts = counts_.data();
        for (int x = 0; x < width; x += count_step) {
            const auto change =
                hn::PromoteTo(count_lanes, hn::Load(hn::Rebind<Sum, hn::ScalableTag<Count>>{}, changes + x));
            hn::Store(hn::Add(hn::Load(count_lanes, counts + x), change), count_lanes, counts + x);
        }
    }

    void mark_counts(std::span<const Interval> intervals, Word* bits) {
        constexpr std::int64_t lowest = std::numeric_limits<Count>::min();
        const Count* const counts = counts_.data();
        for (const Interval interval : intervals) {
            // With its low end moved to the lowest number, an interval takes one comparison.
            const auto move = hn::Set(count_lanes, static_cast<Count>(lowest - interval.low));
            const auto end = hn::Set(count_lanes, static_cast<Count>(lowest + interval.high - interval.low + 1));
            mark_lanes(count_lanes, bits, width_, [=](std::size_t x) HWY_ATTR {
                return hn::Lt(hn::Add(hn::Load(count_lanes, counts + x), move), end);
            });
        }
    }

    void mark_flag(std::uint8_t flag, Word* bits) {
        constexpr hn::ScalableTag<std::uint8_t> bytes;
        const std::uint8_t* const flags = flags_.data();
        mark_lanes(bytes, bits, width_, [=](std::size_t x) HWY_ATTR {
            return hn::TestBit(hn::Load(bytes, flags + x), hn::Set(bytes, flag));
        });
    }

    const CountingPlan& plan_;
    std::size_t pitch_;
    std::array<Ring, sum_table_count> rings_{};
    std::size_t row_count_ = scratch_rows;
    LineBuffer<Sum> sums_;
    LineBuffer<Count> counts_;
    LineBuffer<std::uint8_t> flags_;
    int width_ = 0;
    int fed_width_ = 0;
};

} // namespace

std::unique_ptr<NeighbourCounter> make_lane_counter(const CountingPlan& plan, int most_width) {
    // A count changes by at most one edge's cells.
    if (2 * plan.range + 1 <= INT8_MAX) {
        return std::make_unique<LaneCounter<std::int8_t>>(plan, most_width);
    }
    return std::make_unique<LaneCounter<std::int16_t>>(plan, most_width);
}

} // namespace lifebreak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebreak {

CountingPlan::CountingPlan(const Rule& rule)
    : range{rule.range}, edges{edge_sum(rule)}, outcomes(neighbour_count(rule) + 2) {
    const auto enter = [&](const CountSet& counts, int own_cell, std::vector<Interval>& intervals, std::uint8_t flag) {
        for (const Interval interval : counts.intervals()) {
            intervals.push_back({interval.low + own_cell, interval.high + own_cell});
            for (int count = interval.low; count <= interval.high; ++count) {
                outcomes.at(count + own_cell) |= flag;
            }
        }
    };
    enter(rule.birth, 0, births, born_flag);
    enter(rule.survival, 1, survivals, survives_flag);
}

std::unique_ptr<NeighbourCounter> make_neighbour_counter(InstructionSet set, const CountingPlan& plan, int most_width) {
    return LIFEBREAK_COMPILED_FOR(set, make_lane_counter)(plan, most_width);
}

} // namespace lifebreak
#endif
