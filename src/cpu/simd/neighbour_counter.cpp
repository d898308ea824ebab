#include "cpu/simd/neighbour_counter.hpp"

#include "cpu/simd/highway_targets.hpp"
#include "cpu/simd/line_buffer.hpp"

#include <algorithm>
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

/// Sets those of `count` bits that pass `test`, which gives the mask for the lanes from an index on.
template <typename Tag, typename Test>
HWY_INLINE void mark_lanes(Tag tag, Word* bits, int count, Test test) {
    for (std::size_t x = 0; x < static_cast<std::size_t>(count); x += counted_batch) {
        std::uint64_t packed = 0;
        std::memcpy(&packed, bits + x / word_bits, sizeof packed);
        for (std::size_t lane = 0; lane < counted_batch; lane += hn::MaxLanes(tag)) {
            std::uint64_t part = 0;
            hn::StoreMaskBits(tag, test(x + lane), reinterpret_cast<std::uint8_t*>(&part));
            packed |= part << lane;
        }
        std::memcpy(bits + x / word_bits, &packed, sizeof packed);
    }
}

/// Counts are twice as wide as their changes.
template <typename Change>
class LaneCounter final : public NeighbourCounter {
public:
    LaneCounter(InstructionSet set, const CountingPlan& plan, std::size_t most_width)
        : plan_{plan}, edges_{(plan.uses_running_sums()
                                   ? make_straight_edge_counter<Change>
                                   : make_curved_edge_counter<Change>)(set, plan.rule, static_cast<int>(most_width))},
          changes_{most_width}, counts_{most_width}, flags_{most_width} {}

    void restart(int width) override {
        width_ = whole_batches(width);
        edges_->restart(width);
        std::fill_n(counts_.data(), width_, Count{0});
    }

    void feed(const Word* alive) override {
        constexpr hn::Rebind<Change, hn::ScalableTag<Count>> change_lanes;
        Change* const changes = changes_.data();
        Count* const counts = counts_.data();
        edges_->feed(alive, changes);
        for (int x = 0, width = width_; x < width; x += count_step) {
            const auto change = hn::PromoteTo(count_lanes, hn::Load(change_lanes, changes + x));
            hn::Store(hn::Add(hn::Load(count_lanes, counts + x), change), count_lanes, counts + x);
        }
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
    using Count = hwy::MakeWide<Change>;
    static constexpr hn::ScalableTag<Count> count_lanes{};
    static constexpr int count_step = hn::MaxLanes(count_lanes);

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
    std::unique_ptr<EdgeCounter<Change>> edges_;
    LineBuffer<Change> changes_;
    LineBuffer<Count> counts_;
    LineBuffer<std::uint8_t> flags_;
    int width_ = 0;
};

} // namespace

std::unique_ptr<NeighbourCounter> make_lane_counter(InstructionSet set, const CountingPlan& plan, int most_width) {
    // A count changes by at most one edge's cells.
    if (2 * plan.rule.range + 1 <= INT8_MAX) {
        return std::make_unique<LaneCounter<std::int8_t>>(set, plan, whole_batches(most_width));
    }
    return std::make_unique<LaneCounter<std::int16_t>>(set, plan, whole_batches(most_width));
}

} // namespace lifebreak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebreak {

CountingPlan::CountingPlan(CountingRule counted_rule)
    : rule{std::move(counted_rule)}, outcomes(neighbour_count(rule) + 2) {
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
    return LIFEBREAK_COMPILED_FOR(set, make_lane_counter)(set, plan, most_width);
}

} // namespace lifebreak
#endif
