#pragma once

#include "vulkan/device.hpp"
#include "world/engine.hpp"

#include <string>
#include <string_view>

namespace lifebreak {

enum class EngineKind { automatic, gpu, cpu, reference };

/// "auto", "gpu", "cpu" or "reference".
[[nodiscard]] EngineKind parse_engine_kind(std::string_view name);
[[nodiscard]] std::string_view to_string(EngineKind kind);

struct EngineRequest {
    EngineKind kind = EngineKind::automatic;
    /// A Vulkan device's index or part of its name; empty for the best one.
    std::string device;
    /// For the cpu engine; 0 for all cores.
    int threads = 0;
    /// How long the Vulkan engine may try kernel shapes before a long run. The result is kept for later runs.
    double tuning_seconds = 3;
};

/// An engine asked for by name is made or refused, never replaced. `automatic` takes a hardware GPU that can hold the
/// world, and otherwise the fastest engine that works. No device is opened until an engine needs one, and none at all
/// if `device` is given.
[[nodiscard]] EngineFactory engine_factory(const EngineRequest& request,
                                           std::shared_ptr<vulkan::Device> device = nullptr);

} // namespace lifebreak
