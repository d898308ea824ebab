// The arguments of the shaders that turn cells into pixels and put them on the screen.
#ifndef SHARED_PAINT_KERNELS_H
#define SHARED_PAINT_KERNELS_H

#include "grid.h"

SHARED_BEGIN

// Colours are bytes in the order red, green, blue. A picture keeps the heat of a cell's trail in the fourth.
struct PaintArguments {
    GridAddress grid;
    SHARED_ADDRESS(Words) pixels;
    // The picture before this one; pixel (x, y) was at (x + shift_x, y + shift_y) there.
    SHARED_ADDRESS(Words) earlier;
    int shift_x;
    int shift_y;
    // Sizes in pixels: the width in the low half, the height in the high half.
    uint size;
    uint earlier_size;
    // The cell at the top left, inside the grid.
    uint left;
    uint top;
    // A pixel stands for a square of 2^block_shift cells a side.
    uint block_shift;
    // Only every 2^row_skip-th row (low half) and 2^word_skip-th word (high half) of that square is counted.
    uint skips;
    // Only the rows of pixels first_row, first_row + row_step and so on are painted.
    uint first_row;
    uint row_step;
    uint states;
    uint dead;
    uint live;
    uint warm;
    uint cool;
    // The share of its heat that a trail keeps.
    float fade;
    // How bright the hottest trail is.
    float trail_strength;
    // The density that is drawn about half bright.
    float middle_density;
};

SHARED_CONSTANT uint paint_group_size = 64U;

struct ScreenArguments {
    SHARED_ADDRESS(Words) pixels;
    uint picture_width;
    uint picture_height;
    // The fourth byte is the lines' strength.
    uint grid_colour;
    float screen_width;
    float screen_height;
};

SHARED_END

#endif
