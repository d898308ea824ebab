#version 460
// Takes each of many small patterns through DEPTH generations, and finds its new box. An invocation streams down a
// part of one, as step_circuit.comp does down a strip. A pattern that has died or has no room left is not touched.
//
// DEPTH    copies of the circuit, an even number up to 16
// FLASHES  empty space does not stay dead under the rule
// INVERTED it is alive in even generations
// PLANES, DELAYS  describe the circuit

#include "shared/cluster_kernels.h"
#define ARGUMENTS ClusterArguments
#include "kernel.glsl"

layout(local_size_x = cluster_group_size) in;

#define WORDS 4
#define Bits uint
#define GET_BITS(words, i) words[i]
#define PUT_BITS(words, i, bits) words[i] = bits
#define FROM_WEST(bits) 0u
#define FROM_EAST(bits) 0u
#define HELD_VALUES (DELAYS * WORDS)
#include "generated.glsl"

const uint background = INVERTED != 0 ? ~0u : 0u;
const int strip_width = 32 * int(cluster_strip_words);

ClusterJob job;
uint notes;

// Left, top, right and bottom.
ivec4 box_before(uint pass) {
    if (pass == 0u) {
        return ivec4(0, 0, job.width, job.height);
    }
    uint at = notes + 4u * pass;
    ivec4 maxima = ivec4(args.notes.at[at], args.notes.at[at + 1u], args.notes.at[at + 2u], args.notes.at[at + 3u]);
    return (maxima - cluster_bias) * ivec4(-1, -1, 1, 1);
}

uint sheet_of(uint pass) {
    return job.sheets_start + pass % 2u * PLANES * job.sheet_rows * job.sheet_row_words;
}

void note_box(ivec4 box) {
    uvec4 maxima = uvec4(box * ivec4(-1, -1, 1, 1) + cluster_bias);
    [[unroll]] for (uint i = 0u; i < 4u; ++i) {
        atomicMax(args.notes.at[notes + 4u * (args.pass + 1u) + i], maxima[i]);
    }
}

void main() {
    uint invocation = group_number() * cluster_group_size + gl_LocalInvocationIndex;
    if (invocation >= args.invocations) {
        return;
    }
    uint owner = args.owners.at[invocation];
    job = args.jobs.at[owner];
    notes = 4u * (args.passes + 1u) * owner;
    ivec4 box = box_before(args.pass);
    // This pass's sheet starts at the corner of what the pattern can reach.
    ivec4 reach = box + ivec4(-DEPTH, -DEPTH, DEPTH, DEPTH);
    ivec2 size = reach.zw - reach.xy;
    if (box.x >= box.z || size.x > strip_width * int(job.strips) || size.y > int(job.sheet_rows) ||
        any(lessThan(reach.xy, ivec2(job.fence_left, job.fence_top))) ||
        any(greaterThan(reach.zw, ivec2(job.fence_right, job.fence_bottom)))) {
        return;
    }
    uint part = invocation - job.first_invocation;
    if (part == 0u) {
        uvec4 result = uvec4(args.pass + 1u, reach.x, reach.y, size.y);
        [[unroll]] for (uint i = 0u; i < 4u; ++i) {
            args.notes.at[notes + i] = result[i];
        }
    }
    uint strip = part % job.strips;
    int band = int(part / job.strips);
    int left = reach.x + strip_width * int(strip);
    int top = reach.y + size.y * band / int(job.bands);
    int bottom = reach.y + size.y * (band + 1) / int(job.bands);

    bool is_first = args.pass == 0u;
    ivec2 source_corner = is_first ? ivec2(0) : box_before(args.pass - 1u).xy - DEPTH;
    uint source = is_first ? job.start : sheet_of(args.pass - 1u);
    uint source_row_words = is_first ? job.row_words : job.sheet_row_words;
    uint source_plane_words = source_row_words * (is_first ? uint(job.height) : job.sheet_rows);
    int first_bit = left - 16 - source_corner.x;
    uint shift = uint(first_bit) & 31u;
    // Words outside the source are read from its nearest column, and masked.
    uint columns[WORDS + 1];
    uint masks[WORDS + 1];
    [[unroll]] for (int i = 0; i <= WORDS; ++i) {
        int column = (first_bit >> 5) + i;
        columns[i] = source + uint(clamp(column, 0, int(source_row_words) - 1));
        masks[i] = uint(column) < source_row_words ? ~0u : 0u;
    }

    // The circuits start as they would be after empty rows, so the rows above the pattern need not be fed.
    Bits held[DEPTH][HELD_VALUES];
    [[unroll]] for (uint i = 0u; i < HELD_VALUES; ++i) {
        held[0][i] = 0u;
    }
    uint cells[PLANES * WORDS];
    [[unroll]] for (uint row = 0u; row < 2u; ++row) {
        [[unroll]] for (uint i = 0u; i < PLANES * WORDS; ++i) {
            cells[i] = 0u;
        }
        apply_rule(cells, held[0]);
    }
    [[unroll]] for (uint copy = 1u; copy < DEPTH; ++copy) {
        held[copy] = held[0];
    }

    uint target = sheet_of(args.pass) + cluster_strip_words * strip;
    bool has_padding = cluster_strip_words * (strip + 1u) + 1u == job.sheet_row_words;
    uvec3 columns_in_use = uvec3(0u);
    ivec2 rows_in_use = ivec2(bottom, top);
    [[dont_unroll]] for (int y_in = FLASHES != 0 ? top - DEPTH : max(top - DEPTH, box.y); y_in < bottom + DEPTH;
                         ++y_in) {
        uint row = uint(clamp(y_in, box.y, box.w - 1) - source_corner.y) * source_row_words;
        uint row_mask = y_in >= box.y && y_in < box.w ? ~0u : 0u;
        [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
            uint words[WORDS + 1];
            [[unroll]] for (uint i = 0u; i <= WORDS; ++i) {
                words[i] = args.cells.at[columns[i] + row + plane * source_plane_words] & masks[i] & row_mask;
            }
            [[unroll]] for (uint i = 0u; i < WORDS; ++i) {
                cells[plane * WORDS + i] = (words[i] >> shift | words[i + 1u] << 1 << 31u - shift) ^ background;
            }
        }
        [[unroll]] for (uint copy = 0u; copy < DEPTH; ++copy) {
            apply_rule(cells, held[copy]);
        }
        int y = y_in - DEPTH;
        if (y >= top) {
            uvec3 in_use = uvec3(0u);
            [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
                uint at = target + (plane * job.sheet_rows + uint(y - reach.y)) * job.sheet_row_words;
                [[unroll]] for (uint i = 0u; i < cluster_strip_words; ++i) {
                    uint word = (cells[plane * WORDS + i] >> 16 | cells[plane * WORDS + i + 1u] << 16) ^ background;
                    args.cells.at[at + i] = word;
                    in_use[i] |= word;
                }
                if (has_padding) {
                    args.cells.at[at + cluster_strip_words] = 0u;
                }
            }
            columns_in_use |= in_use;
            rows_in_use = in_use != uvec3(0u) ? ivec2(min(rows_in_use.x, y), y + 1) : rows_in_use;
        }
    }

    if (columns_in_use != uvec3(0u)) {
        ivec3 lowest = findLSB(columns_in_use) + ivec3(0, 32, 64);
        ivec3 highest = findMSB(columns_in_use) + ivec3(1, 33, 65);
        note_box(ivec4(left + (columns_in_use.x != 0u   ? lowest.x
                               : columns_in_use.y != 0u ? lowest.y
                                                        : lowest.z),
                       rows_in_use.x,
                       left + (columns_in_use.z != 0u   ? highest.z
                               : columns_in_use.y != 0u ? highest.y
                                                        : highest.x),
                       rows_in_use.y));
    }
}
