#include "cpu/simd/neighbour_counter.hpp"

#include "cpu/simd/highway_targets.hpp"
#include "cpu/simd/line_buffer.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/neighbour_counter.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebreak::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Bits go to and from lanes 64 at a time.
constexpr int batch = 64;

/// Sets `count` bits from `test`, which gives the mask for the lanes from an index on.
template <typename Tag, typename Test>
HWY_INLINE void pack_masks(Tag tag, Word* bits, int count, Test test) {
    for (int x = 0; x < count; x += batch) {
        std::uint64_t packed = 0;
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
        : plan_{plan}, pitch_{whole_groups(most_width) + whole_groups(2 * plan.range) + 2 * batch},
          sums_{lay_out_tables() * pitch_}, counts_{pitch_}, flags_{pitch_}, edge_rows_(plan.edges.added.size()) {}

    void restart(int width) override {
        width_ = static_cast<int>(whole_groups(width));
        fed_width_ = static_cast<int>(divide_up(width + 2 * plan_.range, batch) * batch);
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
                add_rows(row(table, 0), std::array{row(SumTable::cells, 0), row(table, 1) + dx});
            }
        }
        update_counts();
    }

    void judge(Word* born, Word* survives) override {
        constexpr std::size_t comparisons_per_lookup = 2;
        if (plan_.birth_thresholds.size() + plan_.survival_thresholds.size() <= comparisons_per_lookup * count_step) {
            compare_counts(plan_.birth_thresholds, born);
            compare_counts(plan_.survival_thresholds, survives);
            return;
        }
        // Past the row's end the counts are meaningless, and may be outside the table.
        const std::uint8_t* const outcomes = plan_.outcomes.data();
        const std::size_t highest = plan_.outcomes.size() - 1;
        std::transform(counts_.data(), counts_.data() + width_, flags_.data(),
                       [=](Count count) { return outcomes[std::min<std::size_t>(count, highest)]; });
        pack_flag(CountingPlan::born_flag, born);
        pack_flag(CountingPlan::survives_flag, survives);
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

    static std::size_t whole_groups(int cells) { return divide_up(cells, counted_group) * counted_group; }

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

    template <std::size_t count>
    HWY_INLINE void add_rows(Sum* result, std::array<Sum*, count> rows) const {
        for (int x = 0, width = fed_width_; x < width; x += sum_step) {
            auto total = hn::Zero(sum_lanes);
            for (const Sum* source : rows) {
                total = hn::Add(total, hn::LoadU(sum_lanes, source + x));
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
        add_rows(fours, std::array{ones, ones - 1, ones - 2, ones - 3});
        add_rows(sixteens, std::array{fours, fours - 4, fours - 8, fours - 12});
        add_rows(all, std::array{sixteens, sixteens - 16, sixteens - 32, sixteens - 48, all - 64});
    }

    void update_counts() {
        const auto start_of = [&](SumEntry entry) {
            return row(entry.table, plan_.range - entry.dy) + plan_.range + entry.dx;
        };
        for (std::size_t index = 0; index < edge_rows_.size(); ++index) {
            edge_rows_[index] = {start_of(plan_.edges.added[index]), start_of(plan_.edges.subtracted[index])};
        }
        constexpr int vectors_at_once = 4;
        const std::span edge_rows{edge_rows_};
        Sum* const changes = row(0);
        Count* const counts = counts_.data();
        const int width = width_;
        for (int x = 0; x < width; x += vectors_at_once * sum_step) {
            std::array<hn::Vec<hn::ScalableTag<Sum>>, vectors_at_once> totals;
            totals.fill(hn::Zero(sum_lanes));
            for (const auto& [added, subtracted] : edge_rows) {
                for (int part = 0; part < vectors_at_once; ++part) {
                    const int at = x + part * sum_step;
                    totals[part] = hn::Add(
                        totals[part], hn::Sub(hn::LoadU(sum_lanes, added + at), hn::LoadU(sum_lanes, subtracted + at)));
                }
            }
            for (int part = 0; part < vectors_at_once; ++part) {
                hn::Store(totals[part], sum_lanes, changes + x + part * sum_step);
            }
        }
        for (int x = 0; x < width; x += count_step) {
            const auto change =
                hn::PromoteTo(count_lanes, hn::Load(hn::Rebind<Sum, hn::ScalableTag<Count>>{}, changes + x));
            hn::Store(hn::Add(hn::Load(count_lanes, counts + x), change), count_lanes, counts + x);
        }
    }

    void compare_counts(std::span<const int> thresholds, Word* bits) {
        const Count* const counts = counts_.data();
        pack_masks(count_lanes, bits, width_, [=](std::size_t x) HWY_ATTR {
            const auto count = hn::Load(count_lanes, counts + x);
            auto inside = hn::FirstN(count_lanes, 0);
            for (const int threshold : thresholds) {
                inside = hn::Xor(inside, hn::Gt(count, hn::Set(count_lanes, static_cast<Count>(threshold))));
            }
            return inside;
        });
    }

    void pack_flag(std::uint8_t flag, Word* bits) {
        constexpr hn::ScalableTag<std::uint8_t> bytes;
        const std::uint8_t* const flags = flags_.data();
        pack_masks(bytes, bits, width_, [=](std::size_t x) HWY_ATTR {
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
    std::vector<std::pair<const Sum*, const Sum*>> edge_rows_;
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
    const auto enter = [&](const CountSet& counts, int own_cell, std::vector<int>& thresholds, std::uint8_t flag) {
        for (const Interval interval : counts.intervals()) {
            thresholds.push_back(interval.low + own_cell - 1);
            thresholds.push_back(interval.high + own_cell);
            for (int count = interval.low; count <= interval.high; ++count) {
                outcomes.at(count + own_cell) |= flag;
            }
        }
    };
    enter(rule.birth, 0, birth_thresholds, born_flag);
    enter(rule.survival, 1, survival_thresholds, survives_flag);
}

std::unique_ptr<NeighbourCounter> make_neighbour_counter(InstructionSet set, const CountingPlan& plan, int most_width) {
    return LIFEBREAK_COMPILED_FOR(set, make_lane_counter)(plan, most_width);
}

} // namespace lifebreak
#endif
