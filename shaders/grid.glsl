// Reaching the cells of a GridAddress. The seams between bands end here.
#ifndef GRID_GLSL
#define GRID_GLSL

#include "shared/grid.h"

// Word c of plane p is band.at[start + p * words_per_row + c].
struct Row {
    Words band;
    uint start;
};

Row row_of(GridAddress grid, uint y) {
    uint row_in_band = y & ((1u << grid.band_shift) - 1u);
    return Row(grid.bands.at[y >> grid.band_shift].words, row_in_band * grid.planes * grid.words_per_row);
}

uint word_index(GridAddress grid, Row row, uint plane, uint column) {
    return row.start + plane * grid.words_per_row + column;
}

uint load_word(GridAddress grid, Row row, uint plane, uint column) {
    return row.band.at[word_index(grid, row, plane, column)];
}

void store_word(GridAddress grid, Row row, uint plane, uint column, uint word) {
    row.band.at[word_index(grid, row, plane, column)] = word;
}

// The state of one cell inside the grid.
uint state_at(GridAddress grid, uvec2 cell) {
    Row row = row_of(grid, cell.y);
    uint state = 0u;
    for (uint plane = 0u; plane < grid.planes; ++plane) {
        state |= (load_word(grid, row, plane, cell.x / 32u) >> cell.x % 32u & 1u) << plane;
    }
    return state;
}

// The 32 cells of one plane from column x on, going round the torus as often as that takes.
uint load_around(GridAddress grid, Row row, uint plane, uint x) {
    uint cells = 0u;
    uint have = 0u;
    do {
        cells |= load_word(grid, row, plane, x / 32u) >> x % 32u << have;
        uint run = min(32u - x % 32u, grid.width - x);
        have += run;
        x = x + run == grid.width ? 0u : x + run;
    } while (have < 32u);
    return cells;
}

// The same for the cells in state 1.
uint load_alive_around(GridAddress grid, Row row, uint x) {
    uint alive = load_around(grid, row, 0u, x);
    for (uint plane = 1u; plane < grid.planes; ++plane) {
        alive &= ~load_around(grid, row, plane, x);
    }
    return alive;
}

// The bits of a word that stand for columns before x.
uint bits_before(uint column, uint x) {
    int count = int(x) - int(32u * column);
    return count >= 32 ? ~0u : (1u << max(count, 0)) - 1u;
}

// All ones if that bit of `value` is set.
uint bit_as_mask(uint value, uint bit) {
    return 0u - (value >> bit & 1u);
}

#endif
