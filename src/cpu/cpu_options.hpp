#pragma once

#include "cpu/instruction_set.hpp"
#include "support/memory.hpp"
#include "world/skipping.hpp"

namespace lifebreak {

struct CpuOptions {
    /// The most to use; 0 means one for each core. Small jobs use fewer.
    int threads = 0;
    /// One of `supported_instruction_sets`.
    InstructionSet instruction_set = supported_instruction_sets().front();
    Skipping skipping = Skipping::when_it_pays;
    /// The most that an unbounded world may take.
    std::uint64_t memory_bytes = default_pattern_memory();
};

} // namespace lifebreak
