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
    // A colour for each of the 256 states, with its weight in a mean as the fourth byte.
    SHARED_ADDRESS(Words) palette;
    int shift_x;
    int shift_y;
    // Sizes in pixels: the width in the low half, the height in the high half.
    uint size;
    uint earlier_size;
    // The cell at the top left, inside the grid.
    uint left;
    uint top;
    // A pixel stands for a square of 2^n cells a side, where n is the low half. The high half is the number of states.
    uint block_shift_and_states;
    // Only every 2^row_skip-th row (low half) and 2^word_skip-th word (high half) of that square is counted.
    uint skips;
    // The first row of pixels that is painted (low half), and the step to each next one (high half).
    uint rows;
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

#ifndef __cplusplus
uvec2 halves(uint pair) {
    return uvec2(pair & 0xffffu, pair >> 16);
}
#else
constexpr uint two_halves(std::int64_t low, std::int64_t high) {
    return static_cast<uint>(high << 16 | low);
}
#endif

struct ScreenArguments {
    SHARED_ADDRESS(Words) pixels;
    uint picture_width;
    uint picture_height;
    // The fourth byte is the lines' strength.
    uint grid_colour;
    // The hexagons that are drawn, from the first up to the end, each with its column in the low half and its row in
    // the high.
    uint first_pixel;
    uint end_pixel;
    // Not 0 if the pixels are hexagons.
    uint hexagons;
    float screen_width;
    float screen_height;
};

SHARED_END

#endif
