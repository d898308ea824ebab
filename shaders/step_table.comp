#version 460
// One generation of any rule that has a block table, taken as data. It runs while the rule's own circuit is being
// compiled.
//
// STACKED: the grid is a stack of tiles, and each has a table of its own.
// DEAD: the edges are dead, instead of joined.

#include "shared/step_kernels.h"
#define ARGUMENTS TableStepArguments
#include "sweep.glsl"

#include "ageing.glsl"

uint tile;

#ifdef STACKED
const uint strip_rows = stacked_table_rows;
#define TABLE_WORD(index) args.tables.at[16u * tile + index]
#else
const uint strip_rows = sweep_rows;
#define TABLE_WORD(index) args.table[index]
#endif

// The live cells to the west of a word's cells, at them, and to their east. The row is taken round the tile.
uvec3 load_three(int y, uint column) {
    GridAddress grid = args.from;
    Row row = row_of(grid, tile * args.tile_rows + (y + args.tile_rows) % args.tile_rows);
    uint west = load_alive_around(grid, row, (32u * column + grid.width - 1u) % grid.width);
    uint east = load_alive_around(grid, row, (32u * column + 1u) % grid.width);
#ifdef DEAD
    bool inside = y >= 0 && y < grid.height;
    west &= inside ? ~bits_before(column, 1u) : 0u;
    east &= inside ? bits_before(column, grid.width - 1u) : 0u;
#endif
    return uvec3(west, west >> 1 | east << 1, east);
}

// Where `cells` equals that bit of `value`.
uint matching(uint cells, uint value, uint bit) {
    return ~cells ^ bit_as_mask(value, bit);
}

// Looks all 32 cells up at once. One word of the table covers every setting of a block's last five cells.
uint look_up(uvec3 north, uvec3 middle, uvec3 south) {
    uint low_cells[5] = {south.z, south.y, south.x, middle.z, middle.y};
    uint result = 0u;
    [[dont_unroll]] for (uint high = 0u; high < 16u; ++high) {
        uint outcomes = TABLE_WORD(high);
        uint choices[32];
        [[unroll]] for (uint i = 0u; i < 32u; ++i) {
            choices[i] = bit_as_mask(outcomes, i);
        }
        [[unroll]] for (uint level = 0u; level < 5u; ++level) {
            [[unroll]] for (uint i = 0u; i < 16u; ++i) {
                if (i < 16u >> level) {
                    choices[i] = choices[2u * i + 1u] & low_cells[level] | choices[2u * i] & ~low_cells[level];
                }
            }
        }
        result |= choices[0] & matching(middle.x, high, 0u) & matching(north.z, high, 1u) &
                  matching(north.y, high, 2u) & matching(north.x, high, 3u);
    }
    return result;
}

void main() {
    Share share = share_of_stack(args.from, args.tile_rows, strip_rows, tile);
    uvec3 north = load_three(int(share.first_row) - 1, share.column);
    uvec3 middle = load_three(int(share.first_row), share.column);
    for (uint y = share.first_row; y < share.end_row; ++y) {
        uvec3 south = load_three(int(y) + 1, share.column);
        uint alive = look_up(north, middle, south);
        advance_word(args.from, args.to, args.states, y, share.column, alive, alive);
        north = middle;
        middle = south;
    }
}
