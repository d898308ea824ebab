#version 460
// Dear ImGui's vertices, which are in pixels.

#include "shared/paint_kernels.h"

layout(push_constant) uniform PushConstants {
    ScreenArguments args;
};

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 source_in;
layout(location = 2) in vec4 tint_in;

layout(location = 0) out vec2 source;
layout(location = 1) out vec4 tint;

void main() {
    source = source_in;
    tint = tint_in;
    gl_Position = vec4(2.0 * position / vec2(args.screen_width, args.screen_height) - 1.0, 0.0, 1.0);
}
