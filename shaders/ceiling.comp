#version 460
// Nothing but three-input gates on registers. PAIRS: on 64 bits.

#if PAIRS
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#define Bits uint64_t
#else
#define Bits uint
#endif

#include "shared/ceiling.h"
#define ARGUMENTS CeilingArguments
#include "kernel.glsl"

layout(local_size_x = ceiling_group_size) in;

void main() {
    Bits values[ceiling_values];
    [[unroll]] for (uint i = 0u; i < ceiling_values; ++i) {
        values[i] = Bits(gl_GlobalInvocationID.x + args.turns * i) * (Bits(0x9e3779b9u) * Bits(0x85ebca6bu));
    }
    [[dont_unroll]] for (uint turn = 0u; turn < args.turns; ++turn) {
        [[unroll]] for (uint round = 0u; round < ceiling_rounds; ++round) {
            // Not linear, so that no compiler can take a short cut.
            [[unroll]] for (uint i = 0u; i < ceiling_values; ++i) {
                values[i] ^= values[(i + 1u) % ceiling_values] & values[(i + 3u) % ceiling_values];
            }
        }
    }
    Bits sum = Bits(0);
    [[unroll]] for (uint i = 0u; i < ceiling_values; ++i) {
        sum += values[i];
    }
    // Almost never true, but the compiler cannot know.
    if (sum == Bits(0x12345678u)) {
        args.sink.at[0] = 1u;
    }
}
