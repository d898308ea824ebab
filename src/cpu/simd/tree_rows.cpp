#include "cpu/simd/tree_rows.hpp"

#include "cpu/simd/highway_targets.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/tree_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebreak::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<State> state_lanes;
constexpr int states_per_vector = hn::MaxLanes(state_lanes);

void unpack(State* states, const void* bits, std::size_t plane_bytes, int planes, int count) {
    for (int x = 0; x < count; x += tree_batch) {
        for (int lane = 0; lane < tree_batch; lane += states_per_vector) {
            auto values = hn::Zero(state_lanes);
            for (int plane = 0; plane < planes; ++plane) {
                std::uint64_t part = 0;
                std::memcpy(&part, static_cast<const std::uint8_t*>(bits) + plane * plane_bytes + x / 8, sizeof part);
                part >>= lane;
                const auto set = hn::LoadMaskBits(state_lanes, reinterpret_cast<const std::uint8_t*>(&part));
                values = hn::Or(values, hn::IfThenElseZero(set, hn::Set(state_lanes, static_cast<State>(1 << plane))));
            }
            hn::StoreU(values, state_lanes, states + x + lane);
        }
    }
}

void pack(void* bits, std::size_t plane_bytes, int planes, const State* states, int count) {
    for (int plane = 0; plane < planes; ++plane) {
        const auto bit = hn::Set(state_lanes, static_cast<State>(1 << plane));
        for (int x = 0; x < count; x += tree_batch) {
            std::uint64_t packed = 0;
            for (int lane = 0; lane < tree_batch; lane += states_per_vector) {
                std::uint64_t part = 0;
                hn::StoreMaskBits(state_lanes, hn::TestBit(hn::LoadU(state_lanes, states + x + lane), bit),
                                  reinterpret_cast<std::uint8_t*>(&part));
                packed |= part << lane;
            }
            std::memcpy(static_cast<std::uint8_t*>(bits) + plane * plane_bytes + x / 8, &packed, sizeof packed);
        }
    }
}

/// Long enough that the digits have left the store queue before they are loaded one by one.
constexpr int looked_up_at_once = 8 * tree_batch;

/// Reads `count` cells' digits for one stage, from column x on.
HWY_INLINE void read_digits(std::uint16_t* digits, const std::array<const State*, 3>& rows, int x, int count,
                            const std::vector<Offset>& cells, int states) {
    constexpr hn::ScalableTag<std::uint16_t> lanes;
    constexpr hn::Rebind<State, decltype(lanes)> narrow;
    constexpr int step = hn::MaxLanes(lanes);
    std::array<const State*, block_cells.size()> sources{};
    std::ranges::transform(cells, sources.begin(), [&](Offset cell) { return rows[cell.dy + 1] + x + cell.dx; });
    const auto base = hn::Set(lanes, static_cast<std::uint16_t>(states));
    for (int at = 0; at < count; at += 2 * step) {
        auto left = hn::Zero(lanes);
        auto right = hn::Zero(lanes);
        for (const State* source : std::span{sources}.first(cells.size())) {
            left = hn::Add(hn::Mul(left, base), hn::PromoteTo(lanes, hn::LoadU(narrow, source + at)));
            right = hn::Add(hn::Mul(right, base), hn::PromoteTo(lanes, hn::LoadU(narrow, source + at + step)));
        }
        hn::StoreU(left, lanes, digits + at);
        hn::StoreU(right, lanes, digits + at + step);
    }
}

/// to[i] = entries[index(i)]. Volatile keeps the compiler from gathering into vectors, which is slower than this.
template <typename Entry, typename Index>
HWY_INLINE void load_entries(volatile Entry* to, const Entry* entries, int count, Index index) {
    for (std::size_t first = 0; first < static_cast<std::size_t>(count); first += 16) {
#pragma GCC unroll 16
        for (std::size_t cell = first; cell != first + 16; ++cell) {
            to[cell] = entries[index(cell)];
        }
    }
}

void look_up(State* next, const std::array<const State*, 3>& rows, const TreeLookup& lookup, int count) {
    std::array<std::uint16_t, looked_up_at_once> digits;
    std::array<std::uint32_t, looked_up_at_once> reached;
    const auto from_the_root = [&](std::size_t cell) { return digits[cell]; };
    const auto going_on = [&](std::size_t cell) { return reached[cell] + digits[cell]; };
    for (int x = 0; x < count; x += looked_up_at_once) {
        const int length = std::min(count - x, looked_up_at_once);
        for (const std::vector<Offset>& cells : lookup.stages) {
            read_digits(digits.data(), rows, x, length, cells, lookup.states);
            const auto load = [&](auto index) {
                if (&cells == &lookup.stages.back()) {
                    load_entries(next + x, lookup.byte_entries.data(), length, index);
                } else {
                    load_entries(reached.data(), lookup.entries.data(), length, index);
                }
            };
            &cells == &lookup.stages.front() ? load(from_the_root) : load(going_on);
        }
    }
}

} // namespace

TreeRows compiled_tree_rows() {
    return {unpack, pack, look_up};
}

} // namespace lifebreak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebreak {

TreeRows tree_rows(InstructionSet set) {
    return LIFEBREAK_COMPILED_FOR(set, compiled_tree_rows)();
}

} // namespace lifebreak
#endif
