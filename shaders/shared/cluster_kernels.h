// The kernels that step thousands of small patterns at once, each in a box that follows it.
#ifndef SHARED_CLUSTER_KERNELS_H
#define SHARED_CLUSTER_KERNELS_H

#include "grid.h"

SHARED_BEGIN

SHARED_CONSTANT uint cluster_group_size = 32U;
// An invocation writes this many words of each row. It holds one more, which is half a word on either side.
SHARED_CONSTANT uint cluster_strip_words = 3U;
// Boxes are gathered as maxima of this plus or minus their edges, so that cleared memory is an empty box.
SHARED_CONSTANT int cluster_bias = 1 << 20;

// One pattern. Places are counted from its corner, and starts in words of their buffers. A plane's rows lie end to end.
struct ClusterJob {
    int width;
    int height;
    uint start;
    uint row_words;
    // It stops before any cell could leave this.
    int fence_left;
    int fence_top;
    int fence_right;
    int fence_bottom;
    // Its invocations are strips side by side, in bands.
    uint first_invocation;
    uint strips;
    uint bands;
    // Passes write to two sheets in turn. The result is a ClusterResult and then a sheet.
    uint sheets_start;
    uint sheet_row_words;
    uint sheet_rows;
    uint result_start;
};

// The last sheet that was written. Two rows of zeros follow its rows.
struct ClusterResult {
    uint passes;
    int left;
    int top;
    uint rows;
};

SHARED_END

#ifndef __cplusplus
layout(buffer_reference, std430, buffer_reference_align = 4) readonly buffer ClusterJobs {
    ClusterJob at[];
};
#endif

SHARED_BEGIN

struct ClusterArguments {
    SHARED_ADDRESS(ClusterJobs) jobs;
    // The job of each invocation.
    SHARED_ADDRESS(Words) owners;
    // The patterns, and then the sheets.
    SHARED_ADDRESS(Words) cells;
    // For each job, its ClusterResult and then its box after each pass.
    SHARED_ADDRESS(Words) notes;
    SHARED_ADDRESS(Words) results;
    uint invocations;
    uint passes;
    uint pass;
    uint planes;
};

SHARED_END

#endif
