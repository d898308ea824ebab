#version 460
// One generation of any rule of range 1, by looking each cell up in the rule's TreeLookup.
//
// The grid may be a stack of tiles. The generated code lists the stages as LOOK_UP.
//
// PLANES: how many bits a state takes.
// DEAD: the edges are dead, instead of joined.

#include "shared/step_kernels.h"
#define ARGUMENTS TreeStepArguments
#include "sweep.glsl"

#include "generated.glsl"

const uint every_byte = 0x01010101u;

// A row's states, a byte each. Entry k + 1 holds the word's cells k, k + 8, k + 16 and k + 24, so the entries beside it
// hold their neighbours.
struct States {
    uint at[10];
};

uint tile;

// The row is taken round the tile.
States load_states(int y, uint column) {
    GridAddress grid = args.from;
    Row row = row_of(grid, tile * args.tile_rows + (y + args.tile_rows) % args.tile_rows);
    uint west_start = (32u * column + grid.width - 1u) % grid.width;
    uint east_start = (32u * column + 1u) % grid.width;
    States states;
    [[unroll]] for (uint k = 0u; k < 10u; ++k) {
        states.at[k] = 0u;
    }
    [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
        uint west = load_around(grid, row, plane, west_start);
        uint east = load_around(grid, row, plane, east_start);
#if DEAD
        bool inside = y >= 0 && y < grid.height;
        west &= inside ? bits_before(column, grid.width + 1u) & ~bits_before(column, 1u) : 0u;
        east &= inside ? bits_before(column, grid.width - 1u) : 0u;
#endif
        [[unroll]] for (uint k = 0u; k < 10u; ++k) {
            states.at[k] |= ((k < 2u ? west >> k : east >> k - 2u) & every_byte) << plane;
        }
    }
    return states;
}

void main() {
    Share share = share_of_stack(args.from, args.tile_rows, tree_strip_rows, tile);
    GridAddress to = args.from;
    to.bands = args.to;
    States rows[3];
    [[dont_unroll]] for (int y = int(share.first_row) - 2; y < int(share.end_row); ++y) {
        rows[0] = rows[1];
        rows[1] = rows[2];
        rows[2] = load_states(y + 1, share.column);
        if (y < int(share.first_row)) {
            continue;
        }
        uint words[PLANES];
        [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
            words[plane] = 0u;
        }
        [[unroll]] for (int k = 0; k < 8; ++k) {
            uint next = 0u;
            [[unroll]] for (uint shift = 0u; shift < 32u; shift += 8u) {
                uint entry = 0u;
                uint digits = 0u;
#define DIGIT(dx, dy) digits = digits * args.states + (rows[1 + dy].at[k + 1 + dx] >> shift & 0xffu);
#define LOAD entry = args.entries.at[entry + digits], digits = 0u;
                LOOK_UP
                next |= entry << shift;
            }
            [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
                words[plane] |= (next >> plane & every_byte) << k;
            }
        }
        [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
            store_word(to, row_of(to, y), plane, share.column, words[plane] & bits_before(share.column, to.width));
        }
    }
}
