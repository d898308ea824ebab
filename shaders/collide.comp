#version 460
// One invocation a ball. A tick is three dispatches: all balls fly through cells that stand still, then one team's
// strikes kill cells, then the other's. No dispatch visits a cell that no ball is near.
//
// STRIKING  0 for the flight, 1 for the strikes
// TORUS     1 if the court is a torus_court

#include "shared/collide.h"

#include "grid.glsl"
#define ARGUMENTS CollideArguments
#include "kernel.glsl"

layout(local_size_x = collide_group_size) in;

#define Scene GridAddress

// Flight never changes a plane and strikes only change plane 0, so the higher planes are safe to read.
bool is_dying(Scene grid, Row words, uint column) {
    uint higher = 0u;
    for (uint plane = 1u; plane < grid.planes; ++plane) {
        higher |= load_word(grid, words, plane, column / 32u);
    }
    return (higher >> column % 32u & 1u) != 0u;
}

bool is_live(Scene grid, int column, int row) {
    Row words = row_of(grid, row);
    return (load_word(grid, words, 0u, column >> 5) >> (column & 31) & 1u) != 0u && !is_dying(grid, words, column);
}

bool kill(Scene grid, int column, int row) {
    Row words = row_of(grid, row);
    uint bit = 1u << (column & 31);
    return !is_dying(grid, words, column) &&
           (atomicAnd(words.band.at[word_index(grid, words, 0u, column >> 5)], ~bit) & bit) != 0u;
}

Paddle paddle_of(Scene grid, int seat) {
    return seat == 0 ? args.tick.state.bottom : args.tick.state.top;
}

#include "shared/flight.h"

void main() {
    uint index = group_number() * collide_group_size + gl_LocalInvocationIndex;
    if (index >= args.ball_count) {
        return;
    }
#if TORUS
    Court court = torus_court(int(args.grid.width), int(args.grid.height), 0u);
#else
    Court court = args.tick.state.court;
#endif

#if STRIKING
    if (args.balls.at[index].met >= met_cells && (args.balls.at[index].traits & team_bit) == args.team) {
        uint killed = strike(args.grid, court, args.balls.at[index]);
        if (killed != 0u && args.team == 0u) {
            atomicAdd(args.tick.state.kills_of_team_0, killed);
        } else if (killed != 0u) {
            atomicAdd(args.tick.state.kills_of_team_1, killed);
        }
    }
#else
    args.balls.at[index] = flown(args.grid, court, args.balls.at[index], index);
#endif
}
