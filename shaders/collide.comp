#version 460
// A tick is three dispatches: all balls fly through cells that stand still, then one team's strikes kill cells, then
// the other's. No dispatch visits a cell that no ball is near, and the strikes visit only the balls that hit.
//
// STRIKING  0 for the flight, 1 for the strikes
// FRONT     1 if the balls fight over land, as on a Front
// TORUS     1 if the court is a torus_court
// ONE_BAND  1 if the cells are all in one buffer
// AGEING    1 if the cells have more than one plane

#include "shared/collide.h"

#include "grid.glsl"
#define ARGUMENTS CollideArguments
#include "kernel.glsl"

layout(local_size_x = collide_group_size) in;

#define Scene GridAddress

// Loads are most of a flight's cost on a software device, and this saves every second one among the cells.
Row cells_of_row(Scene grid, uint y) {
    return ONE_BAND != 0 ? Row(args.first_band, y * grid.planes * grid.words_per_row) : row_of(grid, y);
}

// Flight never changes a plane and strikes only change plane 0, so the higher planes are safe to read.
bool is_dying(Scene grid, Row words, uint column) {
    uint higher = 0u;
    for (uint plane = 1u; AGEING != 0 && plane < grid.planes; ++plane) {
        higher |= load_word(grid, words, plane, column / 32u);
    }
    return (higher >> column % 32u & 1u) != 0u;
}

bool is_live(Scene grid, int column, int row) {
    Row words = cells_of_row(grid, row);
    return (load_word(grid, words, 0u, column >> 5) >> (column & 31) & 1u) != 0u && !is_dying(grid, words, column);
}

bool kill(Scene grid, int column, int row) {
    Row words = cells_of_row(grid, row);
    uint bit = 1u << (column & 31);
    return !is_dying(grid, words, column) &&
           (atomicAnd(words.band.at[word_index(grid, words, 0u, column >> 5)], ~bit) & bit) != 0u;
}

bool revive(Scene grid, int column, int row) {
    Row words = cells_of_row(grid, row);
    uint bit = 1u << (column & 31);
    return (atomicOr(words.band.at[word_index(grid, words, 0u, column >> 5)], bit) & bit) == 0u;
}

Paddle paddle_of(Scene grid, int seat) {
    // glslang 12 makes invalid SPIR-V of a choice between structs that are still in a buffer.
    Paddle bottom = args.tick.state.bottom;
    Paddle top = args.tick.state.top;
    return seat == 0 ? bottom : top;
}

#include "shared/front_flight.h"

#if FRONT
#define Field Front
#define flown flown_at_front
#define strike bite
#else
#define Field Court
#endif

// A workgroup's balls are dealt out in turn, so that neighbouring invocations read neighbouring balls.
uint ball_index(uint turn) {
    return (group_number() * balls_per_invocation + turn) * collide_group_size + gl_LocalInvocationIndex;
}

// Returns a bit for each ball that met cells: team 0's in the lower half, team 1's in the upper.
uint fly_balls(Field field) {
    uint strikers = 0u;
    uint turn = 0u;
    for (uint index = ball_index(0u); turn < balls_per_invocation && index < args.ball_count;
         index = ball_index(++turn)) {
        Ball before = args.balls.at[index];
        Ball ball = flown(args.grid, field, before, index);
        args.balls.at[index].x = ball.x;
        args.balls.at[index].y = ball.y;
        args.balls.at[index].met = ball.met;
        args.balls.at[index].vx = ball.vx;
        args.balls.at[index].vy = ball.vy;
#if !TORUS
        args.balls.at[index].traits = ball.traits;
#endif
        strikers |= uint(ball.met >= met_cells) << (turn + (ball.traits & team_bit) * balls_per_invocation);
    }
    return strikers;
}

void carry_out_strikes(Field field, uint strikers) {
    uint killed = 0u;
    for (; strikers != 0u; strikers &= strikers - 1u) {
        killed += strike(args.grid, field, args.balls.at[ball_index(findLSB(strikers))]);
    }
    if (killed != 0u) {
        atomicAdd(args.kills.at[args.team], killed);
    }
}

void main() {
#if FRONT
    Front field = args.tick.state.front;
#elif TORUS
    Court field = torus_court(int(args.grid.width), int(args.grid.height), 0u);
#else
    Court field = args.tick.state.court;
#endif
    uint invocation = group_number() * collide_group_size + gl_LocalInvocationIndex;
#if STRIKING
    int first_bit = int(args.team * balls_per_invocation);
    carry_out_strikes(field, bitfieldExtract(args.strikers.at[invocation], first_bit, int(balls_per_invocation)));
#else
    args.strikers.at[invocation] = fly_balls(field);
#endif
}
