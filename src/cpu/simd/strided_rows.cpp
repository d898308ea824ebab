#include "cpu/simd/strided_rows.hpp"

#include "cpu/simd/highway_targets.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/strided_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebreak::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<Word> row_lanes;
constexpr std::size_t words_per_line = line_bytes / sizeof(Word);

/// Takes `count` lines that lie `distance` apart. In each group of that many bits, likewise spread, bit i of line j
/// changes places with bit j of line i.
template <int count, int distance>
HWY_INLINE void exchange_bits(Word* first) {
    for (std::size_t at = 0; at < words_per_line; at += hn::MaxLanes(row_lanes)) {
        std::array<hn::Vec<decltype(row_lanes)>, count> lines;
#pragma GCC unroll 8
        for (int line = 0; line < count; ++line) {
            lines[line] = hn::Load(row_lanes, first + line * distance * words_per_line + at);
        }
#pragma GCC unroll 3
        for (int step = 1; step < count; step *= 2) {
            const int shift = step * distance;
            const auto lower = hn::Set(row_lanes, ~Word{0} / ((Word{1} << shift) + 1));
#pragma GCC unroll 8
            for (int line = 0; line < count; ++line) {
                if ((line & step) == 0) {
                    const auto moved =
                        hn::And(hn::Xor(hn::ShiftRightSame(lines[line], shift), lines[line + step]), lower);
                    lines[line + step] = hn::Xor(lines[line + step], moved);
                    lines[line] = hn::Xor(lines[line], hn::ShiftLeftSame(moved, shift));
                }
            }
        }
#pragma GCC unroll 8
        for (int line = 0; line < count; ++line) {
            hn::Store(lines[line], row_lanes, first + line * distance * words_per_line + at);
        }
    }
}

/// A lane has a bit for each line. Eight lines at a time fit the registers.
template <typename Lane>
void transpose(Word* row) {
    constexpr int lines = std::numeric_limits<Lane>::digits;
    for (int first = 0; first < lines; first += 8) {
        exchange_bits<8, 1>(row + first * words_per_line);
    }
    for (int first = 0; lines > 8 && first < 8; ++first) {
        exchange_bits<lines / 8, 8>(row + first * words_per_line);
    }
}

/// The columns that follow those in one lane are in the next lane, and after the last in the first lane's next bits.
template <typename Lane>
void extend(Word* top, std::int64_t row_words, int rows, int more) {
    constexpr hn::ScalableTag<std::uint8_t> bytes;
    constexpr int row_bytes = std::numeric_limits<Lane>::digits * line_bytes;
    for (int line = 0; line < more; ++line) {
        auto* from = reinterpret_cast<std::uint8_t*>(top) + line * line_bytes;
        for (int row = 0; row < rows; ++row, from += row_words * sizeof(Word)) {
            Lane first = 0;
            std::memcpy(&first, from, sizeof first);
            for (std::size_t at = 0; at < line_bytes; at += hn::MaxLanes(bytes)) {
                hn::Store(hn::LoadU(bytes, from + sizeof(Lane) + at), bytes, from + row_bytes + at);
            }
            const Lane last = std::rotr(first, 1);
            std::memcpy(from + row_bytes + line_bytes - sizeof last, &last, sizeof last);
        }
    }
}

template <typename Lane>
void use_lanes(StridedRows& rows) {
    rows.transpose = transpose<Lane>;
    rows.extend = extend<Lane>;
}

} // namespace

void choose_strided_routines(StridedRows& rows) {
    (rows.lines == 8    ? use_lanes<std::uint8_t>
     : rows.lines == 16 ? use_lanes<std::uint16_t>
                        : use_lanes<std::uint32_t>)(rows);
}

} // namespace lifebreak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebreak {

StridedRows::StridedRows(InstructionSet set, int line_count) : lines{line_count} {
    LIFEBREAK_COMPILED_FOR(set, choose_strided_routines)(*this);
}

} // namespace lifebreak
#endif
