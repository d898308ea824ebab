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
    bvec2 on_line = lessThan(fract(source), vec2(dFdx(source.x), dFdy(source.y)));
    // A product finds the tens, since a software device divides integers one at a time.
    vec2 tens = (vec2(pixel) - vec2(halves(args.first_bold_lines)) + 0.5) * 0.1;
    bvec2 tenth = lessThan(fract(tens), vec2(0.1));
    bool bold = on_line.x && tenth.x || on_line.y && tenth.y;
    // Nearer to grey is bolder, on a dark ground and on a light one.
    vec3 ink = bold ? mix(line.rgb, vec3(0.55), 0.3) : line.rgb;
    result = vec4(mix(shade, ink, any(on_line) ? line.a : 0.0), 1.0) * tint;
}
