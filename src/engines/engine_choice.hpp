#pragma once

#include "physics/match_backend.hpp"
#include "vulkan/device.hpp"
#include "world/engine.hpp"
#include "world/skipping.hpp"

#include <string>
#include <string_view>

namespace lifebreak {

/// What an engine is for, which `automatic` goes by.
enum class Workload {
    cells,       ///< stepping: a GPU wins once a pass outweighs starting it
    paddle_game, ///< every tick waits for its result, so the CPU wins
    swarm,       ///< the balls keep a GPU busy however small the world
};

struct EngineRequest {
    EngineKind kind = EngineKind::automatic;
    /// A Vulkan device's index or part of its name; empty for the best one.
    std::string device;
    /// For the cpu engine; 0 for all cores.
    int threads = 0;
    /// For the cpu engine, as `parse_instruction_set` takes it; empty for the best.
    std::string instructions;
    /// How long the Vulkan engine may try kernel shapes before a long run. The result is kept for later runs.
    double tuning_seconds = 3;
    Workload workload = Workload::cells;
    Skipping skipping = Skipping::when_it_pays;
    /// The most that an unbounded world may take; 0 for `default_pattern_memory`.
    std::uint64_t memory_bytes = 0;
    /// Told, on the thread that makes an engine, of a device that failed its check.
    std::function<void(const std::string&)> warn;
};

/// An engine asked for by name is made or refused, never replaced. `automatic` takes the best hardware GPU that has
/// passed its check, if it can hold the world and the work is worth it, and otherwise the CPU. No device is opened
/// until an engine needs one. On the open plane it also tries HashLife as it runs.
///
/// A window gives the device that it draws with. Engines share that one unless another is better or was named, and
/// `automatic` takes it even if it is software, since cells that are on it need no copying to be drawn.
[[nodiscard]] EngineFactory engine_factory(const EngineRequest& request,
                                           std::shared_ptr<vulkan::Device> window_device = nullptr);

/// The engines that suit each game. The arguments are as for `engine_factory`.
[[nodiscard]] MatchBackend backend_for(EngineRequest request,
                                       const std::shared_ptr<vulkan::Device>& window_device = nullptr);

} // namespace lifebreak
