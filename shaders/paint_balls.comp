#version 460
// A swarm over a painted picture. Counting first gives the same pixels whatever order the balls come in.
//
// TINTING  0: an invocation counts a ball into its pixel; 1: an invocation tints a pixel by its counts

#include "shared/paint_balls.h"
#define ARGUMENTS PaintBallsArguments
#include "kernel.glsl"

layout(local_size_x = paint_balls_group_size) in;

const float crowd_that_glows = 24.0;

uvec2 world() {
    return uvec2(args.world_width, args.world_height);
}

uint first_count_of(uvec2 pixel) {
    return 2u * (pixel.y * args.picture_width + pixel.x);
}

void count_ball(uint index) {
    uvec2 cell = uvec2(args.balls.at[index].x, args.balls.at[index].y) / uint(unit);
    uvec2 corner = uvec2(args.left, args.top);
    uvec2 centre = cell - corner + world() * uvec2(lessThan(cell, corner)) >> args.block_shift;
    uint team = args.balls.at[index].traits & team_bit;
    uvec2 offset = uvec2(0u);
    do {
        uvec2 pixel = centre + offset - args.dot_side / 2u;
        if (pixel.x < args.picture_width && pixel.y < args.picture_height) {
            atomicAdd(args.counts.at[first_count_of(pixel) + team], 1u);
        }
        offset = offset.x + 1u < args.dot_side ? offset + uvec2(1u, 0u) : uvec2(0u, offset.y + 1u);
    } while (offset.y < args.dot_side);
}

void tint_pixel(uint index) {
    // Further copies of the torus show the counts of the first.
    uvec2 pixel = uvec2(index % args.picture_width, index / args.picture_width);
    uint first = first_count_of((pixel << args.block_shift) % world() >> args.block_shift);
    vec2 counts = vec2(args.counts.at[first], args.counts.at[first + 1u]) * args.ball_weight;
    float total = counts.x + counts.y;
    if (total > 0.0) {
        vec3 tint = mix(unpackUnorm4x8(args.team_0_colour), unpackUnorm4x8(args.team_1_colour), counts.y / total).rgb;
        tint = mix(tint, vec3(1.0), 0.5 * total / (total + crowd_that_glows));
        vec4 under = unpackUnorm4x8(args.pixels.at[index]);
        args.pixels.at[index] = packUnorm4x8(vec4(mix(under.rgb, tint, total / (total + 0.3)), under.a));
    }
}

void main() {
    uint index = group_number() * paint_balls_group_size + gl_LocalInvocationIndex;
#if TINTING
    if (index < args.picture_width * args.picture_height) {
        tint_pixel(index);
    }
#else
    if (index < args.ball_count) {
        count_ball(index);
    }
#endif
}
