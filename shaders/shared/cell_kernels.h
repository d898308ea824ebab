// The arguments of the kernels that fill, copy and count cells.
#ifndef SHARED_CELL_KERNELS_H
#define SHARED_CELL_KERNELS_H

#include "grid.h"

SHARED_BEGIN

// A rectangle of cells that does not wrap: the words that it touches, and its exact columns.
struct Target {
    GridAddress grid;
    WordSweep sweep;
    uint left;
    uint right;
};

struct SoupArguments {
    Target to;
    uint seed_low;
    uint seed_high;
    uint density;
};

// The first three are the values of Blend.
SHARED_CONSTANT uint copy_replace = 0U;
SHARED_CONSTANT uint copy_overlay = 1U;
SHARED_CONSTANT uint copy_erase = 2U;

struct CopyArguments {
    Target to;
    GridAddress from;
    // Cell (x, y) of the target comes from (x + shift_x, y + shift_y), round the source's torus.
    uint shift_x;
    uint shift_y;
    uint blend;
    // Cells in this state or a higher one arrive dead.
    uint states;
};

struct CensusTotals {
    uint population_low;
    uint population_high;
    uint hash_low;
    uint hash_high;
    // The bounds, as maxima that start from zero: ~left, ~top, and one past the right and the bottom.
    uint not_left;
    uint not_top;
    uint right;
    uint bottom;
    // The cells that differ from an earlier grid's, if one was given.
    uint changed_low;
    uint changed_high;
};

#ifndef __cplusplus
layout(buffer_reference, std430, buffer_reference_align = 4) buffer CensusResults {
    CensusTotals at[];
};
#endif

// The grid is a stack of one or more tiles, each counted as a world of its own.
struct CensusArguments {
    GridAddress grid;
    WordSweep tile;
    SHARED_ADDRESS(CensusResults) results;
    SHARED_ADDRESS(Bands) earlier;
    uint groups_per_tile;
};

SHARED_END

#endif
