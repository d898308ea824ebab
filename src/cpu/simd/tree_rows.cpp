#include "cpu/simd/tree_rows.hpp"

#include "cpu/simd/highway_targets.hpp"

#include <algorithm>
#include <cstring>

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

using Digits = std::array<std::uint16_t, tree_batch>;

HWY_INLINE void read_digits(Digits& digits, const std::array<const State*, 3>& rows, int x,
                            const std::vector<Offset>& cells, int states) {
    constexpr hn::ScalableTag<std::uint16_t> lanes;
    constexpr hn::Rebind<State, decltype(lanes)> narrow;
    constexpr int step = hn::MaxLanes(lanes);
    std::array<hn::Vec<decltype(lanes)>, tree_batch / step> values;
    values.fill(hn::Zero(lanes));
    const auto base = hn::Set(lanes, static_cast<std::uint16_t>(states));
    for (const Offset cell : cells) {
        const State* const row = rows[cell.dy + 1] + x + cell.dx;
        for (std::size_t part = 0; part < values.size(); ++part) {
            values[part] =
                hn::Add(hn::Mul(values[part], base), hn::PromoteTo(lanes, hn::LoadU(narrow, row + part * step)));
        }
    }
    for (std::size_t part = 0; part < values.size(); ++part) {
        hn::StoreU(values[part], lanes, digits.data() + part * step);
    }
}

void look_up(State* next, const std::array<const State*, 3>& rows, const TreeLookup& lookup, int count) {
    const std::uint32_t* const entries = lookup.entries.data();
    for (int x = 0; x < count; x += tree_batch) {
        std::array<std::uint32_t, tree_batch> reached{};
        for (const std::vector<Offset>& cells : lookup.stages) {
            Digits digits;
            read_digits(digits, rows, x, cells, lookup.states);
#pragma GCC unroll 8
            for (int cell = 0; cell < tree_batch; ++cell) {
                reached[cell] = entries[reached[cell] + digits[cell]];
            }
        }
        std::copy(reached.begin(), reached.end(), next + x);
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
