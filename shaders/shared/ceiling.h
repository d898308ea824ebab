// The kernel that measures a device's logic operations a second.
#ifndef SHARED_CEILING_H
#define SHARED_CEILING_H

#include "grid.h"

SHARED_BEGIN

SHARED_CONSTANT uint ceiling_group_size = 128U;
// Enough independent chains to fill any pipeline, and few enough for a CPU's registers.
SHARED_CONSTANT uint ceiling_values = 13U;
// Operations on each value in one turn of the loop, whose own cost must not count.
SHARED_CONSTANT uint ceiling_rounds = 40U;

struct CeilingArguments {
    SHARED_ADDRESS(Words) sink;
    uint turns;
};

SHARED_END

#endif
