#version 460
// Many generations of one rule in one pass over memory.
//
// A team of invocations streams down a strip of the world. Each invocation holds a few words of every row, and a chain
// of copies of the rule's circuit in its registers: a row that leaves one copy enters the next, a generation older.
// Side neighbours come by shuffle. Errors creep in from a strip's edges by RANGE cells a generation, so it reads one
// more vector on each side, and GENERATIONS * RANGE more rows above and below, than it writes.
//
// SUBGROUP_WIDTH  a team is a subgroup of this width; if undefined, each invocation works alone
// GROUP_SIZE      invocations in a workgroup
// WORDS           words of a row that an invocation holds
// PAIRS           it works on them two at a time
// VECTOR          words that it loads and stores at once: 1, 2 or 4
// ROWS            rows taken at a time
// PREFETCH        the next rows are loaded before these are worked on
// RAMP            a copy of the circuit is left out until the first row that matters reaches it
// GENERATIONS     copies of the circuit
// INT64           the device has 64-bit integers
// RAGGED          the width is not a whole number of words
// BANDED          the world has more than one band
// DEAD            its edges are dead, instead of joined
// PLANES, RANGE, DELAYS  describe the circuit

#ifdef SUBGROUP_WIDTH
#extension GL_KHR_shader_subgroup_shuffle : require
#endif
#if INT64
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
#if DEAD
// A team may hold a whole row, whose ends must not meet.
#define FROM_LANE(word, offset)                                                                                        \
    (subgroupShuffle(word, (LANE + offset) % SUBGROUP_WIDTH) & (LANE + offset < SUBGROUP_WIDTH ? ~0u : 0u))
#else
#define FROM_LANE(word, offset) subgroupShuffle(word, (LANE + offset) % SUBGROUP_WIDTH)
#endif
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

#if VECTOR == 1
#define Vector uint
#define WORD_OF(vector, i) vector
#else
#if VECTOR == 2
#define Vector uvec2
#else
#define Vector uvec4
#endif
#define WORD_OF(vector, i) vector[i]
#endif
layout(buffer_reference, std430, buffer_reference_align = 4 * VECTOR) buffer Vectors {
    Vector at[];
};
#if INT64
// GPUs add an unsigned offset to an address as they load. An index is signed, and takes four more instructions.
#define VECTOR_AT(row, plane, column)                                                                                  \
    Vectors(uint64_t(row.band) + (4u * word_index(args.from, row, plane, 0u) + 4u * column)).at[0]
#else
#define VECTOR_AT(row, plane, column) Vectors(row.band).at[word_index(args.from, row, plane, column) / VECTOR]
#endif

// void apply_rule(inout uint cells[PLANES * WORDS], inout Bits held[HELD_VALUES]) feeds the circuit one row.
#include "generated.glsl"

Row strip_row(Bands bands, Words only_band, uint y) {
    GridAddress grid = args.from;
    grid.bands = bands;
    return BANDED != 0 ? row_of(grid, y) : Row(only_band, y * PLANES * grid.words_per_row);
}

#if RAGGED && !DEAD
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

// Where the invocation's words begin, before and after going round the torus.
int first_column;
uint columns[WORDS / VECTOR];
uint next_y;

void load_rows(out uint cells[ROWS][PLANES * WORDS]) {
    Row incoming[ROWS];
    [[unroll]] for (uint r = 0u; r < ROWS; ++r) {
        incoming[r] = strip_row(args.from.bands, args.from_band, next_y);
        next_y = next_y + 1u == args.from.height ? 0u : next_y + 1u;
    }
    [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
        // Down the rows first, so that a CPU's cache misses overlap.
        [[unroll]] for (uint v = 0u; v < WORDS / VECTOR; ++v) {
            [[unroll]] for (uint r = 0u; r < ROWS; ++r) {
                Vector words = VECTOR_AT(incoming[r], plane, columns[v]);
                [[unroll]] for (uint i = 0u; i < VECTOR; ++i) {
                    cells[r][plane * WORDS + v * VECTOR + i] = WORD_OF(words, i);
                }
            }
        }
#if RAGGED && !DEAD
        [[unroll]] for (uint r = 0u; r < ROWS; ++r) {
            join_ends(incoming[r], plane, first_column, cells[r]);
        }
#endif
    }
}

#if DEAD
uint living[WORDS];

void kill_outside(inout uint cells[PLANES * WORDS], int y) {
    uint living_row = uint(y) < args.from.height ? ~0u : 0u;
    [[unroll]] for (uint i = 0u; i < PLANES * WORDS; ++i) {
        cells[i] &= living[i % WORDS] & living_row;
    }
}
#endif

void store_vector(uint y, int v, uint cells[PLANES * WORDS]) {
    Row row = strip_row(args.to, args.to_band, y);
    uint inside = RAGGED != 0 ? bits_before(columns[v], args.from.width) : ~0u;
    [[unroll]] for (uint plane = 0u; plane < PLANES; ++plane) {
        Vector words;
        [[unroll]] for (uint i = 0u; i < VECTOR; ++i) {
            WORD_OF(words, i) = cells[plane * WORDS + v * VECTOR + i] & inside;
        }
        VECTOR_AT(row, plane, columns[v]) = words;
    }
}

void main() {
    uint words = args.from.words_per_row;
    // Strips that are left over repeat the last one's reading and write nothing.
    uint strip = min(STRIP, args.strips - 1u);
    uint left = strip % args.strips_across * args.strip_words;
    uint top = strip / args.strips_across * args.strip_rows;
    uint rows = min(args.strip_rows, args.from.height - top);
    uint words_written = STRIP == strip ? min(args.strip_words, words - left) : 0u;
    first_column = int(left + LANE * WORDS) - int(args.halo_words);
    [[unroll]] for (int v = 0; v < WORDS / VECTOR; ++v) {
        columns[v] = uint(first_column + v * VECTOR + int(words)) % words;
    }
    next_y = (top + args.rows_ahead) % args.from.height;
#if DEAD
    [[unroll]] for (int w = 0; w < WORDS; ++w) {
        living[w] = first_column + w < 0 ? 0u : bits_before(first_column + w, args.from.width);
    }
#endif

    Bits held[GENERATIONS][HELD_VALUES];
    [[unroll]] for (uint generation = 0u; generation < GENERATIONS; ++generation) {
        [[unroll]] for (uint i = 0u; i < HELD_VALUES; ++i) {
            held[generation][i] = 0u;
        }
    }
#if PREFETCH
    uint coming[ROWS][PLANES * WORDS];
    load_rows(coming);
#endif

    // Even a short last strip takes every turn. Vulkan promises that invocations come together again after the stores,
    // in time to shuffle, only where the whole workgroup takes the same path.
    const int lead = 2 * GENERATIONS * RANGE;
    [[dont_unroll]] for (int row_out = -lead; row_out < int(args.strip_rows); row_out += ROWS) {
        uint cells[ROWS][PLANES * WORDS];
#if PREFETCH
        cells = coming;
        load_rows(coming);
#else
        load_rows(cells);
#endif
        [[unroll]] for (int generation = 0; generation < GENERATIONS; ++generation) {
            if (RAMP == 0 || generation < 2 || row_out + lead + ROWS > 2 * RANGE * generation) {
                [[unroll]] for (int r = 0; r < ROWS; ++r) {
#if DEAD
                    kill_outside(cells[r], int(top) + row_out + r + (GENERATIONS - generation) * RANGE);
#endif
                    apply_rule(cells[r], held[generation]);
                }
            }
        }
        [[unroll]] for (int v = 0; v < WORDS / VECTOR; ++v) {
            if (uint(first_column + v * VECTOR) - left < words_written) {
                [[unroll]] for (int r = 0; r < ROWS; ++r) {
                    if (uint(row_out + r) < rows) {
                        store_vector(top + uint(row_out + r), v, cells[r]);
                    }
                }
            }
        }
    }
}
