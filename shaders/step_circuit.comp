#version 460
// Many generations of one rule in one pass over memory.
//
// A team of invocations streams down a strip of the world. Each invocation holds a few words of every row, and a chain
// of copies of the rule's circuit in its registers: a row that leaves one copy enters the next, a generation older.
// Side neighbours come by shuffle. Errors creep in from a strip's edges by RANGE cells a generation, so it reads one
// more word on each side, and GENERATIONS * RANGE more rows above and below, than it writes.
//
// SUBGROUP_WIDTH  a team is a subgroup of this width; if undefined, each invocation works alone
// GROUP_SIZE      invocations in a workgroup
// WORDS           words of a row that an invocation holds
// PAIRS           it works on them two at a time
// ROWS            rows taken at a time
// GENERATIONS     copies of the circuit
// RAGGED          the width is not a whole number of words
// BANDED          the world has more than one band
// PLANES, RANGE, DELAYS  describe the circuit

#ifdef SUBGROUP_WIDTH
#extension GL_KHR_shader_subgroup_shuffle : require
#endif
#if PAIRS
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#endif

#include "grid.glsl"
#include "shared/step_kernels.h"
#define ARGUMENTS CircuitStepArguments
#include "kernel.glsl"

layout(local_size_x = GROUP_SIZE) in;

#ifdef SUBGROUP_WIDTH
#define LANE gl_SubgroupInvocationID
#define STRIP (group_number() * (GROUP_SIZE / SUBGROUP_WIDTH) + gl_SubgroupID)
#define FROM_LANE(word, offset) subgroupShuffle(word, (LANE + offset) % SUBGROUP_WIDTH)
#else
#define LANE 0u
#define STRIP (group_number() * GROUP_SIZE + gl_LocalInvocationIndex)
#define FROM_LANE(word, offset) 0u
#endif

#if PAIRS
#define Bits uint64_t
#define GET_BITS(words, i) packUint2x32(uvec2(words[2 * i], words[2 * i + 1]))
#define PUT_BITS(words, i, bits) words[2 * i] = unpackUint2x32(bits).x, words[2 * i + 1] = unpackUint2x32(bits).y
#define FROM_WEST(bits) (Bits(FROM_LANE(uint(bits >> 32), -1)) << 32)
#else
#define Bits uint
#define GET_BITS(words, i) words[i]
#define PUT_BITS(words, i, bits) words[i] = bits
#define FROM_WEST(bits) FROM_LANE(bits, -1)
#endif
#define FROM_EAST(bits) Bits(FROM_LANE(uint(bits), 1))
#define HELD_VALUES (DELAYS * WORDS >> PAIRS)

// void apply_rule(inout uint cells[PLANES * WORDS], inout Bits held[HELD_VALUES]) feeds the circuit one row.
#include "generated.glsl"

Row strip_row(Bands bands, Words only_band, uint y) {
    GridAddress grid = args.from;
    grid.bands = bands;
    return BANDED != 0 ? row_of(grid, y) : Row(only_band, y * PLANES * grid.words_per_row);
}

#if RAGGED
// On a ring that is not whole words, the word before the first and the word after the last are put together from the
// row's two ends, and the last word is filled up.
void join_ends(Row row, uint plane, int first_column, inout uint cells[PLANES * WORDS]) {
    int last = int(args.from.words_per_row) - 1;
    uint spare = 32u - args.from.width % 32u;
    uint head = load_word(args.from, row, plane, 0u);
    uint tail = load_word(args.from, row, plane, last) << spare;
    tail |= last > 0 ? load_word(args.from, row, plane, last - 1) >> (32u - spare) : 0u;
    // A ring shorter than a word repeats within it.
    [[unroll]] for (uint doubling = 0u; doubling < 5u; ++doubling) {
        uint period = min(args.from.width, 32u) << doubling;
        head |= period < 32u ? head << period : 0u;
        tail |= period < 32u ? tail >> period : 0u;
    }
    [[unroll]] for (int w = 0; w < WORDS; ++w) {
        int column = first_column + w;
        uint word = cells[plane * WORDS + w];
        word = column == last ? word | head << (32u - spare) : word;
        cells[plane * WORDS + w] = column < 0 ? tail : column > last ? head >> spare : word;
    }
}
#endif

void main() {
    uint words = args.from.words_per_row;
    // Strips that are left over repeat the last one's reading and write nothing.
    uint strip = min(STRIP, args.strips - 1u);
    uint left = strip % args.strips_across * args.strip_words;
    uint top = strip / args.strips_across * args.strip_rows;
    uint rows = min(args.strip_rows, args.from.height - top);
    uint words_written = STRIP == strip ? min(args.strip_words, words - left) : 0u;
    int first_column = int(left + LANE * WORDS) - int(args.halo_words);

    uint columns[WORDS];
    [[unroll]] for (int w = 0; w < WORDS; ++w) {
        columns[w] = uint(first_column + w + int(words)) % words;
    }

    Bits held[GENERATIONS][HELD_VALUES];
    [[unroll]] for (uint generation = 0u; generation < GENERATIONS; ++generation) {
        [[unroll]] for (uint i = 0u; i < HELD_VALUES; ++i) {
            held[generation][i] = 0u;
        }
    }

    uint y = (top + args.rows_ahead) % args.from.height;
    [[dont_unroll]] for (int row_out = -2 * GENERATIONS * RANGE; row_out < int(rows); row_out += ROWS) {
        Row incoming[ROWS];
        [[unroll]] for (uint r = 0u; r < ROWS; ++r) {
            incoming[r] = strip_row(args.from.bands, args.from_band, y);
            y = y + 1u == args.from.height ? 0u : y + 1u;
        }
        uint cells[ROWS][PLANES * WORDS];
        [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
            // Down the rows first, so that a CPU's cache misses overlap.
            [[unroll]] for (uint w = 0u; w < WORDS; ++w) {
                [[unroll]] for (uint r = 0u; r < ROWS; ++r) {
                    cells[r][plane * WORDS + w] = load_word(args.from, incoming[r], plane, columns[w]);
                }
            }
#if RAGGED
            [[unroll]] for (uint r = 0u; r < ROWS; ++r) {
                join_ends(incoming[r], plane, first_column, cells[r]);
            }
#endif
        }

        [[unroll]] for (uint generation = 0u; generation < GENERATIONS; ++generation) {
            [[unroll]] for (uint r = 0u; r < ROWS; ++r) {
                apply_rule(cells[r], held[generation]);
            }
        }

        [[unroll]] for (int r = 0; r < ROWS; ++r) {
            if (uint(row_out + r) < rows) {
                Row row = strip_row(args.to, args.to_band, top + uint(row_out + r));
                [[unroll]] for (int w = 0; w < WORDS; ++w) {
                    if (uint(first_column + w) - left < words_written) {
                        uint inside = RAGGED != 0 ? bits_before(columns[w], args.from.width) : ~0u;
                        [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
                            store_word(args.from, row, plane, columns[w], cells[r][plane * WORDS + w] & inside);
                        }
                    }
                }
            }
        }
    }
}
