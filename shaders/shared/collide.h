// The storage buffers and arguments of collide.comp.
#ifndef SHARED_COLLIDE_H
#define SHARED_COLLIDE_H

#include "grid.h"

#include "front.h"

SHARED_BEGIN

SHARED_CONSTANT uint collide_group_size = 128U;
// With 16 balls and two teams, one word holds a bit for each ball and team.
SHARED_CONSTANT uint balls_per_invocation = 16U;

// What the host sets before a tick, and the two counts that are all it needs back.
struct TickState {
    Court court;
    Paddle bottom;
    Paddle top;
    Front front;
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
    // A word for each invocation, which marks those of its balls that met cells.
    SHARED_ADDRESS(Words) strikers;
    // The number of cells destroyed, for each team.
    SHARED_ADDRESS(Words) kills;
    uint ball_count;
    // The team whose strikes this dispatch carries out.
    uint team;
};

SHARED_END

#endif
