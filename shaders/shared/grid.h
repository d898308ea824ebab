// Cells in device memory, laid out as in a host Grid but cut into bands of rows, one buffer each.
#ifndef SHARED_GRID_H
#define SHARED_GRID_H

#include "language.h"

#ifndef __cplusplus
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_control_flow_attributes : require
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Words {
    uint at[];
};
// For a bare open array of references, glslang would demand a device feature that has nothing to do with it.
struct Band {
    Words words;
};
layout(buffer_reference, std430, buffer_reference_align = 8) readonly buffer Bands {
    Band at[];
};
#endif

SHARED_BEGIN

struct GridAddress {
    SHARED_ADDRESS(Bands) bands;
    uint width;
    uint height;
    uint words_per_row;
    // A band holds 2^band_shift rows.
    uint band_shift;
    uint planes;
    // Keeps the size the same in both languages.
    uint unused;
};

// A rectangle of words, shared out so that an invocation takes one word from each of several rows.
struct WordSweep {
    uint first_column;
    uint columns;
    uint first_row;
    uint rows;
};

SHARED_CONSTANT uint sweep_group_size = 64U;
SHARED_CONSTANT uint sweep_rows = 32U;

SHARED_END

#endif
