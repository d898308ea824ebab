#pragma once

#include "gpu/tuner.hpp"
#include "support/memory.hpp"
#include "world/skipping.hpp"

namespace lifebreak {

struct GpuOptions {
    /// The circuit kernel's shape; otherwise it is chosen for the device.
    std::optional<KernelShape> shape;
    /// Without circuits, every rule runs on the kernels that take it as data: slower, but nothing is compiled for it.
    bool circuits = true;
    /// The largest buffer to use.
    std::uint64_t band_bytes = vulkan::max_buffer_bytes;
    Skipping skipping = Skipping::when_it_pays;
    /// The most that an unbounded world may take.
    std::uint64_t memory_bytes = default_pattern_memory();
    TuningOptions tuning;
};

} // namespace lifebreak
