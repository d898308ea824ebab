#pragma once

#include "files/output.hpp"
#include "patterns/pattern_file.hpp"
#include "world/simulation.hpp"

// The .world format, which docs/files.md specifies.
namespace lifebreak {

[[nodiscard]] bool is_snapshot(Source& source);
[[nodiscard]] PatternFile read_snapshot(const std::shared_ptr<Source>& source);
void write_snapshot(const Simulation& world, const Output& output);

} // namespace lifebreak
