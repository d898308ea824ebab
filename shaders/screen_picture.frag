#version 460
// A Picture, straight from its buffer, with a line along the top and left of each of its pixels.

#include "shared/paint_kernels.h"

layout(push_constant) uniform PushConstants {
    ScreenArguments args;
};

// In the picture's pixels.
layout(location = 0) in vec2 source;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 result;

void main() {
    ivec2 pixel = clamp(ivec2(source), ivec2(0), ivec2(args.picture_width, args.picture_height) - 1);
    vec3 shade = unpackUnorm4x8(args.pixels.at[pixel.y * args.picture_width + pixel.x]).rgb;
    vec4 line = unpackUnorm4x8(args.grid_colour);
    bool on_line = any(lessThan(fract(source), vec2(dFdx(source.x), dFdy(source.y))));
    result = vec4(mix(shade, line.rgb, on_line ? line.a : 0.0), 1.0) * tint;
}
