#pragma once

#include "cpu/instruction_set.hpp"

namespace lifebreak {

struct CpuOptions {
    /// The most to use; 0 means one for each core. Small jobs use fewer.
    int threads = 0;
    /// One of `supported_instruction_sets`.
    InstructionSet instruction_set = supported_instruction_sets().front();
};

} // namespace lifebreak
