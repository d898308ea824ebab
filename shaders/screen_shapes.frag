#version 460
// Text and shapes. Shapes sample a solid spot of the font's texture.

layout(set = 0, binding = 0) uniform sampler2D glyphs;

layout(location = 0) in vec2 source;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 result;

void main() {
    result = vec4(tint.rgb, tint.a * textureLod(glyphs, source, 0.0).r);
}
