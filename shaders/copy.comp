#version 460
// Copies cells from anywhere on one torus into a rectangle of another, which may have other planes.

#include "shared/cell_kernels.h"
#define ARGUMENTS CopyArguments
#include "sweep.glsl"

void main() {
    GridAddress from = args.from;
    GridAddress to = args.to.grid;
    Share share = share_of(args.to.sweep, group_number());
    uint inside = bits_before(share.column, args.to.right) & ~bits_before(share.column, args.to.left);
    uint x = (32u * share.column + args.shift_x) % from.width;

    for (uint y = share.first_row; y < share.end_row; ++y) {
        Row source = row_of(from, (y + args.shift_y) % from.height);
        uint lowest = load_around(from, source, 0u, x);
        uint occupied = lowest;
        // Compares each state with the highest allowed, from the lowest bit up.
        uint highest = min(args.states, 1u << from.planes) - 1u;
        uint too_high = lowest & ~bit_as_mask(highest, 0u);
        for (uint plane = 1u; plane < from.planes; ++plane) {
            uint bits = load_around(from, source, plane, x);
            occupied |= bits;
            too_high = (highest >> plane & 1u) != 0u ? too_high & bits : too_high | bits;
        }
        uint changed = args.blend == copy_replace ? inside : inside & occupied;
        uint arriving = args.blend == copy_erase ? 0u : changed & ~too_high;

        Row target = row_of(to, y);
        store_word(to, target, 0u, share.column,
                   load_word(to, target, 0u, share.column) & ~changed | lowest & arriving);
        for (uint plane = 1u; plane < to.planes; ++plane) {
            uint bits = plane < from.planes ? load_around(from, source, plane, x) & arriving : 0u;
            store_word(to, target, plane, share.column, load_word(to, target, plane, share.column) & ~changed | bits);
        }
    }
}
