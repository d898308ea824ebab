// What the physics of `front` works on. Replays depend on these numbers, so they must never change.
#ifndef SHARED_FRONT_H
#define SHARED_FRONT_H

#include "court.h"

SHARED_BEGIN

// A ball that is steered stays between these speeds, so it never moves more than one cell in a tick.
SHARED_CONSTANT int front_least_speed = 200;
SHARED_CONSTANT int front_most_speed = 240;
// A steered ball turns by this many 256ths of a radian in a tick.
SHARED_CONSTANT int front_turn = 8;
// Of every eight balls, this many pay no heed to the lure and so hold the rest of the line.
SHARED_CONSTANT uint front_guards = 2U;
// A chance of this much is a certainty.
SHARED_CONSTANT uint front_certainty = 65536U;

// The cell that draws a team's balls. Each makes for a place of its own, up to `spread` cells away on each axis.
struct Lure {
    int x;
    int y;
    // With a spread of 0 there is no lure.
    int spread;
};

// A field with borders, on which live cells are team 0's land and dead cells team 1's. Balls are points.
struct Front {
    int columns;
    int rows;
    Lure lure_of_team_0;
    Lure lure_of_team_1;
    // A bite takes the land within this many cells of the one that was hit.
    int bite_radius;
    // The chance that a bounce off the other team's land bites.
    uint bite_chance;
    // These are drawn anew on each tick. The lowest bit is the team that bites first.
    uint random_bits;
};

SHARED_END

#endif
