#version 460
// Cells to pixels.
//
// RUN: the most pixels that an invocation takes, all from one word of cells. A GPU wants 1, so that neighbouring
// invocations store neighbouring pixels, and a CPU wants 32, so that it loads each word once.
// PALETTE: 1 if each state has a colour in args.palette, and 0 if the states fade.

#include "grid.glsl"
#include "shared/cell_shading.h"
#include "shared/paint_kernels.h"
#define ARGUMENTS PaintArguments
#include "kernel.glsl"

layout(local_size_x = paint_group_size) in;

uint block_shift() {
    return halves(args.block_shift_and_states).x;
}

uint state_count() {
    return halves(args.block_shift_and_states).y;
}

vec3 colour(uint bytes) {
    return unpackUnorm4x8(bytes).rgb;
}

// Dead at 0, cool half way, warm at 1.
vec3 glow(float heat) {
    return mix(mix(colour(args.dead), colour(args.cool), min(2.0 * heat, 1.0)), colour(args.warm),
               max(2.0 * heat - 1.0, 0.0));
}

float earlier_heat(uvec2 pixel) {
    uvec2 was = uvec2(ivec2(pixel) + ivec2(args.shift_x, args.shift_y));
    uvec2 size = halves(args.earlier_size);
    return all(lessThan(was, size)) ? float(args.earlier.at[was.y * size.x + was.x] >> 24) : 0.0;
}

void paint_cells(uvec2 first, uvec2 cell, uint width) {
    Row row = row_of(args.grid, cell.y);
    // Byte k of states[j] is the state of cell 8k + j, which saves an array of planes with a loop for every cell.
    uint states[8] = uint[8](0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    for (uint plane = 0u; plane < args.grid.planes; ++plane) {
        uint word = load_around(args.grid, row, plane, cell.x);
        [[unroll]] for (uint j = 0u; j < 8u; ++j) {
            states[j] |= (word >> j & 0x01010101u) << plane;
        }
    }
    for (uint i = 0u; i < RUN && first.x + i < width; ++i) {
        uint state = states[i % 8u] >> i / 8u * 8u & 0xffu;
        uvec2 pixel = uvec2(first.x + i, first.y);
#if PALETTE
        args.pixels.at[pixel.y * width + pixel.x] = args.palette.at[state] & 0xffffffu;
#else
        float heat = (state == 1u ? 255.0 : floor(earlier_heat(pixel) * args.fade)) / 255.0;
        float dying = dying_heat(state, state_count());
        float trail = heat * args.trail_strength * most_trail_heat(state_count());
        vec3 shade = state == 1u ? colour(args.live) : glow(state == 0u ? trail : dying);
        args.pixels.at[pixel.y * width + pixel.x] = packUnorm4x8(vec4(shade, heat));
#endif
    }
}

// The number of set bits in each field of `bits` bits, in that field.
uint count_fields(uint word, uint bits) {
    word -= word >> 1 & 0x55555555u;
    word = bits < 4u ? word : (word & 0x33333333u) + (word >> 2 & 0x33333333u);
    word = bits < 8u ? word : word + (word >> 4) & 0x0f0f0f0fu;
    word = bits < 16u ? word : word + (word >> 8) & 0x00ff00ffu;
    return bits < 32u ? word : word + (word >> 16) & 0xffffu;
}

#if PALETTE
const uint most_pixels = max(RUN / 2u, 1u);
// For each of the invocation's pixels: the weighted sum of its cells' colours, and the sum of the weights.
vec4 mixtures[most_pixels];

// Takes all the cells of one state at a time, since a word seldom holds many states.
void add_to_mixtures(uint planes[8], uint occupied, uint bits) {
    while (occupied != 0u) {
        uint bit = uint(findLSB(occupied));
        uint state = 0u;
        uint same = occupied;
        [[unroll]] for (uint plane = 0u; plane < 8u; ++plane) {
            state |= (planes[plane] >> bit & 1u) << plane;
            same &= ~(planes[plane] ^ bit_as_mask(planes[plane], bit));
        }
        occupied &= ~same;
        vec4 entry = unpackUnorm4x8(args.palette.at[state]);
        vec4 weighted = vec4(entry.rgb * entry.a, entry.a);
        uint counts = count_fields(same, bits);
        [[unroll]] for (uint i = 0u; i < most_pixels; ++i) {
            mixtures[i] += weighted * float(counts >> (i * bits & 31u) & ~0u >> 32u - bits);
        }
    }
}
#endif

void paint_densities(uvec2 first, uvec2 cell, uint width) {
    uint block = 1u << block_shift();
    uint bits = min(block, 32u);
    uvec2 skip = uvec2(1u) << halves(args.skips);
    uint rows = min(block, args.grid.height);
    uint columns = min(block, args.grid.width);
    // Alternate fields are summed apart, so that each has the room of two.
    uint even_fields = bits == 32u ? ~0u : ~0u / ((1u << bits) + 1u);
    uvec2 sums = uvec2(0u);
    uint words = 0u;
#if PALETTE
    [[unroll]] for (uint i = 0u; i < most_pixels; ++i) {
        mixtures[i] = vec4(0.0);
    }
#endif
    for (uint dy = 0u; dy < rows; dy += skip.x) {
        uint y = cell.y + dy;
        Row row = row_of(args.grid, y < args.grid.height ? y : y - args.grid.height);
        for (uint dx = 0u; dx < columns; dx += 32u * skip.y) {
            uint x = cell.x + dx < args.grid.width ? cell.x + dx : cell.x + dx - args.grid.width;
            uint occupied = 0u;
#if PALETTE
            uint planes[8] = uint[8](0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
#endif
            for (uint plane = 0u; plane < args.grid.planes; ++plane) {
                uint word = load_around(args.grid, row, plane, x);
                occupied |= word;
#if PALETTE
                [[unroll]] for (uint j = 0u; j < 8u; ++j) {
                    planes[j] = j == plane ? word : planes[j];
                }
#endif
            }
#if PALETTE
            add_to_mixtures(planes, occupied, bits);
#endif
            uint counts = count_fields(occupied, bits);
            sums += uvec2(counts, counts >> min(bits, 31u)) & even_fields;
            ++words;
        }
    }
    for (uint i = 0u; i < min(32u / bits, RUN) && first.x + i < width; ++i) {
        uint count = bitfieldExtract(i % 2u == 0u ? sums.x : sums.y, int(i / 2u * 2u * bits), int(min(2u * bits, 32u)));
        float density = float(count) / float(words * bits);
        float tone = density_tone(density, args.middle_density);
#if PALETTE
        vec3 shade = mix(colour(args.dead), mixtures[i].rgb / max(mixtures[i].a, 1e-6), tone_heat(tone));
#else
        vec3 shade = mix(glow(tone_heat(tone)), colour(args.live), smoothstep(0.5, 1.0, tone));
#endif
        args.pixels.at[first.y * width + first.x + i] = packUnorm4x8(vec4(shade, 0.0));
    }
}

void main() {
    uvec2 size = halves(args.size);
    uint pixels_each = clamp(32u >> min(block_shift(), 5u), 1u, RUN);
    uint columns = (size.x + pixels_each - 1u) / pixels_each;
    uint invocation = group_number() * paint_group_size + gl_LocalInvocationIndex;
    uvec2 rows = halves(args.rows);
    uvec2 first = uvec2(invocation % columns * pixels_each, rows.x + invocation / columns * rows.y);
    if (first.y >= size.y) {
        return;
    }
    uvec2 cell = (uvec2(args.left, args.top) + (first << block_shift())) % uvec2(args.grid.width, args.grid.height);
    if (block_shift() == 0u) {
        paint_cells(first, cell, size.x);
    } else {
        paint_densities(first, cell, size.x);
    }
}
