// The storage buffers and arguments of collide.comp.
#ifndef SHARED_COLLIDE_H
#define SHARED_COLLIDE_H

#include "grid.h"

#include "court.h"

SHARED_BEGIN

SHARED_CONSTANT uint collide_group_size = 128U;
// One word holds a bit for each of them and for each team.
SHARED_CONSTANT uint balls_per_invocation = 16U;

// What the host sets before a tick, and the two counts that are all it needs back.
struct TickState {
    Court court;
    Paddle bottom;
    Paddle top;
    uint kills_of_team_0;
    uint kills_of_team_1;
};

#ifndef __cplusplus
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Balls {
    Ball at[];
};
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Tick {
    TickState state;
};
#endif

struct CollideArguments {
    GridAddress grid;
    SHARED_ADDRESS(Words) first_band;
    SHARED_ADDRESS(Balls) balls;
    SHARED_ADDRESS(Tick) tick;
    // A word for each invocation.
    SHARED_ADDRESS(Words) strikers;
    // A count for each team.
    SHARED_ADDRESS(Words) kills;
    uint ball_count;
    // Whose strikes this dispatch carries out.
    uint team;
};

SHARED_END

#endif
