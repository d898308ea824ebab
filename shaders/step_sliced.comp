#version 460
// One generation of a wide counting rule, with its shape and counts compiled in.
//
// An invocation moves down a strip, one word wide, with the sums of its 32 cells as one word for each binary digit.
// The generated `take_row` adds the neighbourhood's new lower edge and takes off the old upper one, by full adders.
// The strip starts 2 * RANGE rows early, as if nothing were alive above.

#include "shared/step_kernels.h"
#define ARGUMENTS SumStepArguments
#include "sweep.glsl"

#include "ageing.glsl"

GridAddress live = GridAddress(args.live_bands, 0u, 0u, args.live_words_per_row, args.live_band_shift, 1u, 0u);
uint own_column;
// The newest row of the live cells' grid, and how many came before it in this strip.
uint newest;
uint rows_taken;

uint load_live(uint word, uint age) {
    uint y = newest >= age ? newest - age : newest + args.live_tile_rows - age;
    uint cells = load_word(live, row_of(live, y), 0u, own_column + word);
    return age <= rows_taken ? cells : 0u;
}

#include "generated.glsl"

void main() {
    uint tile;
    Share share = share_of_stack(args.from, args.tile_rows, args.strip_rows, tile);
    if (share.first_row == share.end_row) {
        return;
    }
    own_column = share.column;
    newest = (share.first_row + args.live_tile_rows - RANGE) % args.live_tile_rows;
    [[dont_unroll]] for (rows_taken = 0u; rows_taken < share.end_row - share.first_row + 2u * RANGE; ++rows_taken) {
        uint births;
        uint survivals;
        take_row(births, survivals);
        if (rows_taken >= 2u * RANGE) {
            advance_word(args.from, args.to, args.states, share.first_row + rows_taken - 2u * RANGE, own_column, births,
                         survivals);
        }
        newest = newest + 1u == args.live_tile_rows ? 0u : newest + 1u;
    }
}
