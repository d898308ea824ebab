#pragma once

#include "cpu/instruction_set.hpp"
#include "support/memory.hpp"
#include "world/engine.hpp"

namespace lifebreak {

constexpr std::uint64_t default_hashlife_budget = std::uint64_t{1} << 30;

struct HashLifeOptions {
    /// What its nodes may take at first. It doubles while the pattern itself takes over a quarter of it.
    std::uint64_t budget_bytes = default_hashlife_budget;
    /// The budget never passes this. A pattern that needs more is Outgrown.
    std::uint64_t memory_bytes = default_pattern_memory();
    /// One of `supported_instruction_sets`.
    InstructionSet instruction_set = supported_instruction_sets().front();
};

/// It runs the rules of range 1 on the open plane.
[[nodiscard]] bool hashlife_runs(const Space& space, const Rule& rule);

/// Throws an InputError for any other world. Its storage is SparseCells.
[[nodiscard]] std::unique_ptr<Engine> make_hashlife_engine(const Space& space, const Rule& rule,
                                                           const HashLifeOptions& options = {});

} // namespace lifebreak
