#version 460
// A Picture whose pixels are hexagons, on a quad that is already slanted as src/render/lattice.hpp says.

#include "shared/paint_kernels.h"

layout(push_constant) uniform PushConstants {
    ScreenArguments args;
};

// In the picture's pixels.
layout(location = 0) in vec2 source;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 result;

// The step to the neighbour whose edge is nearest to a place, and in z how far out the place is: 1 on that edge.
vec3 nearest_edge(vec2 from_middle) {
    vec3 reach =
        vec3(2.0 * from_middle.x - from_middle.y, 2.0 * from_middle.y - from_middle.x, from_middle.x + from_middle.y);
    vec3 size = abs(reach);
    float most = max(size.x, max(size.y, size.z));
    vec3 way = sign(reach);
    return vec3(most == size.x ? vec2(way.x, 0.0) : most == size.y ? vec2(0.0, way.y) : way.zz, most);
}

vec3 colour_at(vec2 hexagon) {
    ivec2 pixel = clamp(ivec2(hexagon), ivec2(halves(args.first_pixel)), ivec2(halves(args.end_pixel)) - 1);
    return unpackUnorm4x8(args.pixels.at[pixel.y * args.picture_width + pixel.x]).rgb;
}

void main() {
    float reach_of_a_pixel = length(vec2(dFdx(source.x + source.y), dFdy(source.x + source.y)));
    vec2 hexagon = floor(source);
    vec3 edge = nearest_edge(source - hexagon - 0.5);
    hexagon += edge.z > 1.0 ? edge.xy : vec2(0.0);
    if (any(lessThan(hexagon, vec2(halves(args.first_pixel)))) ||
        any(greaterThanEqual(hexagon, vec2(halves(args.end_pixel))))) {
        discard;
    }
    edge = nearest_edge(source - hexagon - 0.5);
    float pixels_inside = (1.0 - edge.z) / reach_of_a_pixel;
    vec3 shade = mix(colour_at(hexagon + edge.xy), colour_at(hexagon), min(0.5 + pixels_inside, 1.0));
    vec4 line = unpackUnorm4x8(args.grid_colour);
    result = vec4(mix(shade, line.rgb, line.a * clamp(1.0 - pixels_inside, 0.0, 1.0)), 1.0) * tint;
}
