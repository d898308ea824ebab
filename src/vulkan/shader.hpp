#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace lifebreak::vulkan {

struct ShaderSource {
    /// Under shaders/; the extension (.comp, .vert or .frag) gives the stage.
    std::string file;
    /// Each becomes a #define.
    std::map<std::string, int> constants;
    /// What `#include "generated.glsl"` brings in.
    std::string generated;

    bool operator==(const ShaderSource&) const = default;
};

/// SPIR-V for Vulkan 1.2. Other includes come from the embedded shaders/. Any thread may call it.
[[nodiscard]] std::vector<std::uint32_t> compile_shader(const ShaderSource& source);

} // namespace lifebreak::vulkan
