#pragma once

#include <cstdint>
#include <string_view>

namespace lifebreak {

/// Throws a RunError that gives both figures if `what` needs more than `place` has.
void require_memory(std::string_view what, std::uint64_t needed, std::string_view place, std::uint64_t available);

/// Does the same check against this machine's memory. Linux grants any allocation and kills the program later, so ask
/// first.
void require_host_memory(std::string_view what, std::uint64_t needed);

/// What a pattern that keeps growing may take unless the user says otherwise: half of this machine's memory, which
/// leaves room to save it.
[[nodiscard]] std::uint64_t default_pattern_memory();

} // namespace lifebreak
