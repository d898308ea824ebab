#version 460
// One generation of a counting rule of any range and shape, taken as data.
//
// An invocation keeps running sums for the 32 cells of a word and moves down a strip. On each row it adds the
// neighbourhood's new lower edge and takes off the old upper one, so the cost does not grow with the area.
//
// The grid may be a stack of tiles, each with counts of its own.
//
// ONE_INTERVAL: there is one tile, and its birth and survival counts are one interval each.
// WEIGHTED: if not 0, the number of planes; segments then have any weight and state, instead of 1 or -1 and state 1.
// DIAGONAL_BITS: if not 0, the shape is a diamond, whose edges are running sums too; see diagonals.glsl.

#include "shared/step_kernels.h"
#define ARGUMENTS SumStepArguments
#include "sweep.glsl"

#include "ageing.glsl"

uint tile;
// The count of the word's first cell.
uint first_count = 0u;
#if WEIGHTED
// How much higher the count of cell k + 1 is than that of cell k.
const uint rise_offset = 0u;
const uint rise_words = 32u;
#define RISE(k) rises[k]
#else
// The same, with k in the low half of rises[k] and k + 16 in the high. The offset keeps one from borrowing from the
// other.
const uint rise_offset = 0x8000u;
const uint rise_words = 16u;
#define RISE(k) (k < 16u ? rises[k % 16u] & 0xffffu : rises[k % 16u] >> 16)
#endif
uint rises[rise_words];

GridAddress live =
    GridAddress(args.live_bands, 0u, 0u, args.live_words_per_row, args.live_band_shift, max(WEIGHTED, 1), 0u);

Row row_below(uint y, uint rows) {
    return row_of(live, y + rows < (tile + 1u) * args.live_tile_rows ? y + rows : y + rows - args.live_tile_rows);
}

// The 32 cells from that bit of `low` on.
uint cells_from(uint bit, uint low, uint high) {
    return low >> bit | high << 1 << (31u - bit);
}

void change_rises(uint up, uint down, uint log_weight) {
    [[unroll]] for (uint k = 0u; k < 16u; ++k) {
        rises[k] += (up >> k & 0x10001u) - (down >> k & 0x10001u) << log_weight;
    }
}

uint load_counted(Segment segment, Row row, uint column) {
#if WEIGHTED
    uint cells = ~0u;
    [[unroll]] for (uint plane = 0u; plane < WEIGHTED; ++plane) {
        cells &= ~load_word(live, row, plane, column) ^ bit_as_mask(segment.state, plane);
    }
    return cells;
#else
    return load_word(live, row, 0u, column);
#endif
}

void add_segment(Segment segment, uint column, uint y) {
    Row row = row_below(y, segment.row);
    uint first = column + (segment.columns & 0xffffu) / 32u;
    uint last = column + (segment.columns >> 16) / 32u;
    uint begin_bit = segment.columns % 32u;
    uint end_bit = (segment.columns >> 16) % 32u;
    uint first_word = load_counted(segment, row, first);
    uint last_word = load_counted(segment, row, last);

    uint count = bitCount(last_word & ((1u << end_bit) - 1u)) - bitCount(first_word & ((1u << begin_bit) - 1u));
    count += first < last ? bitCount(first_word) : 0;
    for (uint between = first + 1u; between < last; ++between) {
        count += bitCount(load_counted(segment, row, between));
    }
    first_count += uint(segment.weight) * count;

    // As the segment slides one cell to the east, it gains the cell at its end and loses the one at its beginning.
    uint lost = cells_from(begin_bit, first_word, load_counted(segment, row, first + 1u));
    uint gained = cells_from(end_bit, last_word, load_counted(segment, row, last + 1u));
#if WEIGHTED
    [[unroll]] for (uint k = 0u; k < 32u; ++k) {
        rises[k] += uint(segment.weight) * ((gained >> k & 1u) - (lost >> k & 1u));
    }
#else
    change_rises(segment.weight > 0 ? gained : lost, segment.weight > 0 ? lost : gained, 0u);
#endif
}

#if DIAGONAL_BITS
#include "diagonals.glsl"
#endif

void advance(uint column, uint y) {
    uint births = 0u;
    uint survivals = 0u;
    uint count = first_count;
    [[unroll]] for (uint k = 0u; k < 32u; ++k) {
#if ONE_INTERVAL
        births |= count - args.birth_low < args.birth_span ? 1u << k : 0u;
        survivals |= count - args.survival_low < args.survival_span ? 1u << k : 0u;
#else
        uint word = WEIGHTED != 0 ? min(count / 16u, args.outcome_words - 1u) : count / 16u;
        uint outcomes = args.outcomes.at[tile * args.outcome_words + word] >> count % 16u * 2u;
        births |= (outcomes & 1u) << k;
        survivals |= (outcomes >> 1 & 1u) << k;
#endif
        count += RISE(k) - rise_offset;
    }
    advance_word(args.from, args.to, args.states, y, column, births, survivals);
}

void main() {
    Share share = share_of_stack(args.from, args.tile_rows, args.strip_rows, tile);
    [[unroll]] for (uint k = 0u; k < rise_words; ++k) {
        rises[k] = rise_offset * 0x10001u;
    }
    uint begin = 0u;
    uint end = args.whole_segments;
    for (uint y = share.first_row; y < share.end_row; ++y) {
        for (uint i = begin; i < end; ++i) {
            add_segment(args.segments.at[i], share.column, y);
        }
#if DIAGONAL_BITS
        if (y > share.first_row) {
            add_diagonals(share.column, y, y - share.first_row - 1u);
        }
#endif
        advance(share.column, y);
        begin = args.whole_segments;
        end = args.row_segments;
    }
}
