// What the games' physics works on. Replays depend on these numbers, so they must never change.
#ifndef SHARED_COURT_H
#define SHARED_COURT_H

#include "mixing.h"

SHARED_BEGIN

// Lengths are whole 256ths: of a field unit in the paddle games, and of a cell in the swarm. Ratios are 256ths too.
SHARED_CONSTANT int unit = 256;
SHARED_CONSTANT int paddle_thickness = 10 * unit;
SHARED_CONSTANT int capsule_size = 20 * unit;

// A ball's traits.
SHARED_CONSTANT uint team_bit = 1U;     // the seat or team that its hits count for
SHARED_CONSTANT uint piercing_bit = 2U; // kills cells without bouncing
SHARED_CONSTANT uint blasting_bit = 4U; // kills the cells around those it hits, too
SHARED_CONSTANT uint capsule_bit = 8U;  // a falling power-up, which cells do not stop

// The first thing that a ball met in a tick. It rests there, touching it, until the next tick.
SHARED_CONSTANT uint met_nothing = 0U;
SHARED_CONSTANT uint met_paddle = 1U;
SHARED_CONSTANT uint met_border = 4U; // plus the side
SHARED_CONSTANT uint met_cells = 8U;  // plus the side

// Sides of a ball.
SHARED_CONSTANT uint side_left = 0U;
SHARED_CONSTANT uint side_right = 1U;
SHARED_CONSTANT uint side_top = 2U;
SHARED_CONSTANT uint side_bottom = 3U;

// A square, placed by its top-left corner. Velocities are lengths a tick at a pace of 1.
struct Ball {
    int x;
    int y;
    int vx;
    int vy;
    uint traits;
    uint met;
};

// Seat 0 is at the bottom and sends balls up; seat 1 is at the top.
struct Paddle {
    int left;
    int top;
    int width;
};

// One direction of the field. Cell i, of `count`, reaches `brick` from origin + i * pitch.
struct Axis {
    int low;
    int high;
    int origin;
    int pitch;
    int brick;
    int count;
};

struct Court {
    Axis x;
    Axis y;
    // With no paddles, the field is a `torus_court` and has no borders.
    int paddle_count;
    int ball_size;
    // Every velocity is multiplied by the pace.
    int pace;
    // A step is no longer than a brick or a paddle is thick, so that nothing can be stepped over.
    int longest_step;
    // How fast a ball leaves a paddle.
    int return_speed;
    // How far a blast reaches, in cells.
    int blast_radius;
    // These are drawn anew on each tick. The lowest bit is the team that gets a cell which both teams hit.
    uint random_bits;
};

// A torus is always this court, and its balls are points that move at most one cell a tick on each axis. Code that
// makes the court for itself lets the compiler drop the loops and turn the divisions into shifts.
SHARED_FUNCTION Court torus_court(int columns, int rows, uint random_bits) {
    Axis across = {0, columns * unit, 0, unit, unit, columns};
    Axis down = {0, rows * unit, 0, unit, unit, rows};
    Court court = {across, down, 0, 1, unit, unit, 0, 0, random_bits};
    return court;
}

SHARED_END

#endif
