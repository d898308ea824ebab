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

Share share_of(WordSweep sweep, uint rows_each) {
    uint invocation = group_number() * sweep_group_size + gl_LocalInvocationIndex;
    uint skipped = min(invocation / sweep.columns * rows_each, sweep.rows);
    return Share(sweep.first_column + invocation % sweep.columns, sweep.first_row + skipped,
                 sweep.first_row + min(skipped + rows_each, sweep.rows));
}
