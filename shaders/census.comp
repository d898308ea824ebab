#version 460
// Population, hash and bounds. All are sums or maxima, so the order of the atomics does not matter.

#include "shared/cell_kernels.h"
#include "shared/mixing.h"
#define ARGUMENTS CensusArguments
#include "sweep.glsl"

shared CensusTotals by_invocation[sweep_group_size];

CensusTotals count_share(Share share) {
    CensusTotals totals = CensusTotals(0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    uint ever_occupied = 0u;
    for (uint y = share.first_row; y < share.end_row; ++y) {
        Row row = row_of(args.grid, y);
        uint occupied = 0u;
        uint plane = 0u;
        do {
            uint word = load_word(args.grid, row, plane, share.column);
            occupied |= word;
            totals.hash_low += hash_share(0u, word, share.column, y, plane);
            totals.hash_high += hash_share(1u, word, share.column, y, plane);
        } while (++plane < args.grid.planes);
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

void main() {
    CensusTotals sum = count_share(share_of(args.sweep, sweep_rows));
    by_invocation[gl_LocalInvocationIndex] = sum;
    barrier();
    if (gl_LocalInvocationIndex != 0u) {
        return;
    }
    for (uint i = 1u; i < sweep_group_size; ++i) {
        CensusTotals part = by_invocation[i];
        sum = CensusTotals(sum.population_low + part.population_low, 0u, sum.hash_low + part.hash_low,
                           sum.hash_high + part.hash_high, max(sum.not_left, part.not_left),
                           max(sum.not_top, part.not_top), max(sum.right, part.right), max(sum.bottom, part.bottom));
    }
    if (sum.population_low != 0u) {
        if (atomicAdd(args.result.totals.population_low, sum.population_low) > ~sum.population_low) {
            atomicAdd(args.result.totals.population_high, 1u);
        }
        atomicAdd(args.result.totals.hash_low, sum.hash_low);
        atomicAdd(args.result.totals.hash_high, sum.hash_high);
        atomicMax(args.result.totals.not_left, sum.not_left);
        atomicMax(args.result.totals.not_top, sum.not_top);
        atomicMax(args.result.totals.right, sum.right);
        atomicMax(args.result.totals.bottom, sum.bottom);
    }
}
