#version 460
// A workgroup copies one pattern's last sheet to the host's memory. Only the rows in use travel.

#include "shared/cluster_kernels.h"
#define ARGUMENTS ClusterArguments
#include "kernel.glsl"

layout(local_size_x = cluster_group_size) in;

void main() {
    ClusterJob job = args.jobs.at[group_number()];
    uint notes = 4u * (args.passes + 1u) * group_number();
    if (gl_LocalInvocationIndex < 4u) {
        args.results.at[job.result_start + gl_LocalInvocationIndex] = args.notes.at[notes + gl_LocalInvocationIndex];
    }
    uint passes = args.notes.at[notes];
    if (passes == 0u) {
        return;
    }
    uint used = args.notes.at[notes + 3u] * job.sheet_row_words;
    uint padded = used + 2u * job.sheet_row_words;
    uint plane_words = job.sheet_rows * job.sheet_row_words;
    for (uint plane = 0u; plane < args.planes; ++plane) {
        uint from = job.sheets_start + ((passes - 1u) % 2u * args.planes + plane) * plane_words;
        for (uint i = gl_LocalInvocationIndex; i < padded; i += cluster_group_size) {
            args.results.at[job.result_start + 4u + plane * padded + i] = i < used ? args.cells.at[from + i] : 0u;
        }
    }
}
