#version 460
// Population, hash and bounds. All are sums or maxima, so the order of the atomics does not matter.
//
// COMPARING: it also counts the cells that differ from an earlier grid's.

#include "shared/cell_kernels.h"
#include "shared/mixing.h"
#define ARGUMENTS CensusArguments
#include "sweep.glsl"

shared CensusTotals by_invocation[sweep_group_size];

// The share is in a tile's coordinates, and `top` is that tile's first row in the grid.
CensusTotals count_share(Share share, uint top) {
    CensusTotals totals = CensusTotals(0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    GridAddress earlier = args.grid;
    earlier.bands = args.earlier;
    uint ever_occupied = 0u;
    for (uint y = share.first_row; y < share.end_row; ++y) {
        Row row = row_of(args.grid, top + y);
        uint occupied = 0u;
        uint changed = 0u;
        uint plane = 0u;
        do {
            uint word = load_word(args.grid, row, plane, share.column);
            occupied |= word;
            totals.hash_low += hash_share(0u, word, share.column, y, plane);
            totals.hash_high += hash_share(1u, word, share.column, y, plane);
#if COMPARING
            changed |= word ^ load_word(earlier, row_of(earlier, top + y), plane, share.column);
#endif
        } while (++plane < args.grid.planes);
        totals.changed_low += bitCount(changed);
        totals.population_low += bitCount(occupied);
        ever_occupied |= occupied;
        if (occupied != 0u) {
            totals.not_top = max(totals.not_top, ~y);
            totals.bottom = y + 1u;
        }
    }
    if (ever_occupied != 0u) {
        totals.not_left = ~(32u * share.column + findLSB(ever_occupied));
        totals.right = 32u * share.column + findMSB(ever_occupied) + 1u;
    }
    return totals;
}

#define ADD_WITH_CARRY(low, high, amount)                                                                              \
    if (amount != 0u && atomicAdd(low, amount) > ~amount) {                                                            \
        atomicAdd(high, 1u);                                                                                           \
    }

void main() {
    uint tile = group_number() / args.groups_per_tile;
    Share share = share_of(args.tile, group_number() % args.groups_per_tile);
    CensusTotals sum = count_share(share, tile * args.tile.rows);
    by_invocation[gl_LocalInvocationIndex] = sum;
    barrier();
    if (gl_LocalInvocationIndex != 0u) {
        return;
    }
    for (uint i = 1u; i < sweep_group_size; ++i) {
        CensusTotals part = by_invocation[i];
        sum = CensusTotals(sum.population_low + part.population_low, 0u, sum.hash_low + part.hash_low,
                           sum.hash_high + part.hash_high, max(sum.not_left, part.not_left),
                           max(sum.not_top, part.not_top), max(sum.right, part.right), max(sum.bottom, part.bottom),
                           sum.changed_low + part.changed_low, 0u);
    }
#define TOTALS args.results.at[tile]
#if COMPARING
    ADD_WITH_CARRY(TOTALS.changed_low, TOTALS.changed_high, sum.changed_low)
#endif
    if (sum.population_low != 0u) {
        ADD_WITH_CARRY(TOTALS.population_low, TOTALS.population_high, sum.population_low)
        atomicAdd(TOTALS.hash_low, sum.hash_low);
        atomicAdd(TOTALS.hash_high, sum.hash_high);
        atomicMax(TOTALS.not_left, sum.not_left);
        atomicMax(TOTALS.not_top, sum.not_top);
        atomicMax(TOTALS.right, sum.right);
        atomicMax(TOTALS.bottom, sum.bottom);
    }
}
