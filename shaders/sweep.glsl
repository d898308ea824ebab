// For kernels whose invocations each take a column of words from a WordSweep.

#include "grid.glsl"
#include "kernel.glsl"

layout(local_size_x = sweep_group_size) in;

struct Share {
    uint column;
    uint first_row;
    // Invocations that are left over get no rows.
    uint end_row;
};

Share share_of(WordSweep sweep, uint group) {
    uint invocation = group * sweep_group_size + gl_LocalInvocationIndex;
    uint skipped = min(invocation / sweep.columns * sweep_rows, sweep.rows);
    return Share(sweep.first_column + invocation % sweep.columns, sweep.first_row + skipped,
                 sweep.first_row + min(skipped + sweep_rows, sweep.rows));
}

// A grid may be a stack of tiles, each a torus of its own. This shares out all its words, and no share spans two tiles.
Share share_of_stack(GridAddress stack, uint tile_rows, uint rows_each, out uint tile) {
    uint invocation = group_number() * sweep_group_size + gl_LocalInvocationIndex;
    uint strip = invocation / stack.words_per_row;
    uint strips_per_tile = (tile_rows + rows_each - 1u) / rows_each;
    tile = min(strip / strips_per_tile, stack.height / tile_rows - 1u);
    uint skipped = min((strip - tile * strips_per_tile) * rows_each, tile_rows);
    return Share(invocation % stack.words_per_row, tile * tile_rows + skipped,
                 tile * tile_rows + min(skipped + rows_each, tile_rows));
}
