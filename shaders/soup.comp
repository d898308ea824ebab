#version 460
// Fills a rectangle with random live cells.

#include "shared/cell_kernels.h"
#include "shared/mixing.h"
#define ARGUMENTS SoupArguments
#include "sweep.glsl"

void main() {
    GridAddress grid = args.to.grid;
    Share share = share_of(args.to.sweep, group_number());
    uint inside = bits_before(share.column, args.to.right) & ~bits_before(share.column, args.to.left);
    for (uint y = share.first_row; y < share.end_row; ++y) {
        Row row = row_of(grid, y);
        uint cells = soup_word(args.seed_low, args.seed_high, args.density, share.column, y) & inside;
        for (uint plane = 0u; plane < grid.planes; ++plane) {
            uint outside = load_word(grid, row, plane, share.column) & ~inside;
            store_word(grid, row, plane, share.column, plane == 0u ? outside | cells : outside);
        }
    }
}
