// What the kernels that step tiles are given. docs/skipping.md tells how they work.
#ifndef SHARED_TILE_KERNELS_H
#define SHARED_TILE_KERNELS_H

#include "grid.h"

SHARED_BEGIN

// The values of lifebreak::Join.
SHARED_CONSTANT uint join_open = 0U;
SHARED_CONSTANT uint join_dead = 1U;
SHARED_CONSTANT uint join_plain = 2U;
SHARED_CONSTANT uint join_twisted = 3U;
SHARED_CONSTANT uint join_adjacent = 4U;

// A space, as it is cut into square tiles.
struct Surface {
    int width;
    int height;
    uint left_right;
    uint top_bottom;
    int shift_x;
    int shift_y;
    // A tile's side is 2^tile_shift.
    int tile_shift;
    // A changed cell wakes the tiles that are within this many cells.
    int reach;
};

// The right and the bottom are just past the last cell.
struct CellBox {
    int left;
    int top;
    int right;
    int bottom;
};

// What stays the same from pass to pass. A slot is a tile's number in the flags and the lists.
struct TileSetup {
    Surface surface;
    // In an unbounded world: the tiles that may be added, counted in tiles.
    CellBox claimable;
    // In an unbounded world: a hash table of each slot's column and row. The grids are then one tile wide, and hold the
    // slots from the top down. In a bounded one, slots go along the rows of the world's own grid.
    SHARED_ADDRESS(Words) keys;
    // Bit 0 or 1 of a slot's word is set while it is on that list.
    SHARED_ADDRESS(Words) flags;
    // Passes read and write these in turn.
    SHARED_ADDRESS(Words) list_0;
    SHARED_ADDRESS(Words) list_1;
    SHARED_ADDRESS(Words) counters;
    // In an unbounded world the grids hold one more, which stands for every missing tile and stays empty.
    uint slots;
    // In an unbounded world: how many slots may be in use before the table has to be made anew.
    uint most_claimed;
};

// The places in `counters`. Each pass of a submission has one for the length of its list, from `first_list_counter` on.
SHARED_CONSTANT uint claimed_counter = 0U;
SHARED_CONSTANT uint past_extent_counter = 1U;
SHARED_CONSTANT uint first_list_counter = 2U;
// Set in a list's length if the table is full, or a tile that belongs on the list could not be added.
SHARED_CONSTANT uint list_incomplete = 1U << 31U;

// No tile is this far out, since a tile is at least 32 cells wide.
SHARED_CONSTANT uint no_key = 1U << 31U;
SHARED_CONSTANT uint most_probes = 128U;

SHARED_FUNCTION uint first_probe(uint column, uint row, uint slots) {
    uint mixed = (column * 0x9e3779b1U + row) * 0x85ebca6bU;
    return ((mixed ^ (mixed >> 15U)) * 0xc2b2ae35U >> 3U) % slots;
}

#ifndef __cplusplus
layout(buffer_reference, std430, buffer_reference_align = 8) readonly buffer TileSetups {
    TileSetup setup;
};
layout(buffer_reference, std430, buffer_reference_align = 4) readonly buffer CellBoxes {
    CellBox at[];
};
#endif

struct TileArguments {
    GridAddress from;
    // Patches or tiles, one below the other.
    GridAddress sheet;
    SHARED_ADDRESS(Bands) to;
    SHARED_ADDRESS(TileSetups) tiles;
    // Boxes to wake, or slots to copy.
    SHARED_ADDRESS(Words) items;
    // The pass's number in its submission, and which of the two lists it reads.
    uint pass;
    uint list;
    // A pass does nothing if its list is longer than this.
    uint most_awake;
    // The entries of the list, or the items, that this dispatch takes.
    uint first;
    uint count;
    // Bit 0 is set if the cells that are read are the opposite of the ones that the rule goes by, and bit 1 likewise
    // for those that are written.
    uint inverted;
    uint generations;
    // If not 0, a tile is woken whatever its cells are.
    uint blindly;
};

SHARED_CONSTANT uint tile_group_size = 64U;

// What shaders/tiles.comp can be compiled to do.
#define TILE_JOB_WAKE_BOXES 0
#define TILE_JOB_WAKE_OCCUPIED 1
#define TILE_JOB_GATHER 2
#define TILE_JOB_SCATTER 3
#define TILE_JOB_EXPORT 4
#define TILE_JOB_IMPORT 5

SHARED_END

#endif
