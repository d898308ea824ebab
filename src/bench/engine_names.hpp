#pragma once

#include "world/engine.hpp"

#include <string_view>

// A software Vulkan device is the CPU at work, so no name here calls it a GPU.
namespace lifebreak {

/// For a table or a chart: "GPU", "Software Vulkan", "CPU" or "Reference".
[[nodiscard]] inline std::string_view engine_label(const EngineInfo& engine) {
    if (engine.kind == EngineKind::gpu) {
        return engine.software_device ? "Software Vulkan" : "GPU";
    }
    return engine.kind == EngineKind::cpu ? "CPU" : "Reference";
}

/// For the middle of a sentence: "the GPU", "software Vulkan", "the CPU" or "the reference".
[[nodiscard]] inline std::string_view engine_noun(const EngineInfo& engine) {
    if (engine.kind == EngineKind::gpu) {
        return engine.software_device ? "software Vulkan" : "the GPU";
    }
    return engine.kind == EngineKind::cpu ? "the CPU" : "the reference";
}

} // namespace lifebreak
