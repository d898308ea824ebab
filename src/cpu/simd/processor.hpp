#pragma once

#include "cpu/cpu_options.hpp"
#include "cpu/simd/row_routines.hpp"
#include "cpu/simd/worker_pool.hpp"

#include <fmt/format.h>

namespace lifebreak {

/// The instructions and threads that an engine works with.
struct Processor {
    explicit Processor(const CpuOptions& options)
        : instruction_set{options.instruction_set}, rows{row_routines(instruction_set)}, workers{options.threads} {}

    /// For EngineInfo::device.
    [[nodiscard]] std::string description() const {
        return fmt::format("CPU, {}, {} thread{}", to_string(instruction_set), workers.size(),
                           workers.size() == 1 ? "" : "s");
    }

    InstructionSet instruction_set;
    RowRoutines rows;
    WorkerPool workers;
};

} // namespace lifebreak
