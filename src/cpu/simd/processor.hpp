#pragma once

#include "cpu/cpu_options.hpp"
#include "cpu/simd/row_routines.hpp"
#include "cpu/simd/worker_pool.hpp"

namespace lifebreak {

/// The instructions and threads that an engine works with.
struct Processor {
    explicit Processor(const CpuOptions& options)
        : instruction_set{options.instruction_set}, rows{row_routines(instruction_set)}, workers{options.threads} {}

    InstructionSet instruction_set;
    RowRoutines rows;
    WorkerPool workers;
};

} // namespace lifebreak
