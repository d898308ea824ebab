// The arguments of paint_balls.comp.
#ifndef SHARED_PAINT_BALLS_H
#define SHARED_PAINT_BALLS_H

#include "collide.h"

SHARED_BEGIN

SHARED_CONSTANT uint paint_balls_group_size = 128U;

struct PaintBallsArguments {
    SHARED_ADDRESS(Balls) balls;
    // For each pixel, how many balls of each team lie in it.
    SHARED_ADDRESS(Words) counts;
    SHARED_ADDRESS(Words) pixels;
    uint ball_count;
    uint world_width;
    uint world_height;
    // The cell at the picture's top left, inside the world.
    uint left;
    uint top;
    // A pixel stands for a square of 2^block_shift cells a side.
    uint block_shift;
    uint picture_width;
    uint picture_height;
    // A ball is counted into a square of this many pixels a side.
    uint dot_side;
    // What one ball adds to a pixel's brightness.
    float ball_weight;
    uint team_0_colour;
    uint team_1_colour;
};

SHARED_END

#endif
