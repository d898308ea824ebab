// The arguments of the kernels that advance a world.
#ifndef SHARED_STEP_KERNELS_H
#define SHARED_STEP_KERNELS_H

#include "grid.h"

SHARED_BEGIN

struct CircuitStepArguments {
    GridAddress from;
    SHARED_ADDRESS(Bands) to;
    // The only band of each, when there is only one.
    SHARED_ADDRESS(Words) from_band;
    SHARED_ADDRESS(Words) to_band;
    uint strips_across;
    uint strips;
    // What a strip writes.
    uint strip_words;
    uint strip_rows;
    // Words read on each side of that: one vector, or none when a team holds the whole ring of a row.
    uint halo_words;
    // Added to a strip's first row to get, round the torus, the first row that it reads.
    uint rows_ahead;
};

struct TableStepArguments {
    GridAddress from;
    SHARED_ADDRESS(Bands) to;
    // For a stack of tiles: their tables in turn.
    SHARED_ADDRESS(Words) tables;
    uint tile_rows;
    uint states;
    // For a single world: its rule's BlockTable.
    uint table[16]; // NOLINT(modernize-avoid-c-arrays): GLSL has no other kind
};

// Tiles are small, so an invocation takes fewer rows than usual to keep the device busy.
SHARED_CONSTANT uint stacked_table_rows = 8U;

struct TreeStepArguments {
    GridAddress from;
    SHARED_ADDRESS(Bands) to;
    // Those of a TreeLookup.
    SHARED_ADDRESS(Words) entries;
    uint tile_rows;
    uint states;
};

// A word takes long to look up, so short strips cost little and fill the device.
SHARED_CONSTANT uint tree_strip_rows = 8U;

// A run of cells in one row, relative to the cell whose neighbours are counted, in the coordinates of the live cells'
// grid. Its cells in one state are added to the count with a weight.
struct Segment {
    // Downwards, round the torus.
    uint row;
    // Where it begins in the low half, and where it ends in the high one.
    uint columns;
    uint state;
    int weight;
};

#ifndef __cplusplus
layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer Segments {
    Segment at[];
};
#endif

// The rows that a diamond's edges slide between two counts, and the cells at the ends of one pair of them.
SHARED_CONSTANT uint diagonal_rows = 32U;
SHARED_CONSTANT uint diagonal_ends = 4U;

struct SumStepArguments {
    GridAddress from;
    SHARED_ADDRESS(Bands) to;
    // The cells in state 1, or in all states if those have weights, with a margin of the rule's range on either side.
    SHARED_ADDRESS(Bands) live_bands;
    // The whole neighbourhood, then up to `row_segments` what changes when it moves down a row. For a diamond, that is
    // nothing; instead each of its two ways follows, as the cells at the ends of its edges and then all of their cells.
    SHARED_ADDRESS(Segments) segments;
    // For each tile in turn, two bits for each count: birth, survival. Counts include the cell itself, and the
    // last word is empty.
    SHARED_ADDRESS(Words) outcomes;
    uint outcome_words;
    uint tile_rows;
    uint live_tile_rows;
    uint live_words_per_row;
    uint live_band_shift;
    uint whole_segments;
    uint row_segments;
    uint strip_rows;
    uint states;
    // The same as `outcomes` for a rule with one interval each.
    uint birth_low;
    uint birth_span;
    uint survival_low;
    uint survival_span;
};

SHARED_END

#endif
