// How bright a cell's state is drawn, wherever cells are drawn. State 0 is dead, state 1 is alive, and higher states
// are dying and fade with age. Each medium fades them along a curve of its own, which suits its colours.
#ifndef SHARED_CELL_SHADING_H
#define SHARED_CELL_SHADING_H

#include "language.h"

SHARED_BEGIN

// A dying cell's place on the window's scale, which runs from the theme's dead colour at 0 to its warm one at 1.
SHARED_FUNCTION float dying_heat(uint state, uint states) {
    return 0.95F - 0.65F * float(state - 2U) / float(states > 4U ? states - 3U : 1U);
}

// The most heat that a dead cell's trail may have. A trail that outshone a dying state would be taken for one.
SHARED_FUNCTION float most_trail_heat(uint states) {
    return states > 2U ? 0.3F : 1.0F;
}

// How bright a block of cells is, from 0 to 1. `middle` is the density that is about half bright.
SHARED_FUNCTION float density_tone(float density, float middle) {
    return density * (1.0F + middle) / (density + middle);
}

// That tone's place on the window's scale.
SHARED_FUNCTION float tone_heat(float tone) {
    return 1.4F * tone < 1.0F ? 1.4F * tone : 1.0F;
}

#ifdef __cplusplus

// The light that a cell adds to its pixel of an atlas sheet, from 0 to 1.
constexpr double sheet_light(int state, int states) {
    return state < 2 ? state : 0.3 * (states - state) / (states - 2);
}

// The grey of a cell in a world that is saved as a picture.
constexpr std::uint8_t picture_grey(int state, int states) {
    return static_cast<std::uint8_t>(state < 2 ? 255 * state : 190 - 150 * state / states);
}

// The opacity of a brick in a game's wall. Dying bricks are faint, so that they are not taken for solid ones.
constexpr float brick_opacity(int state) {
    return state < 2 ? static_cast<float>(state) : 0.14F + 0.3F / static_cast<float>(state);
}

#endif

SHARED_END

#endif
