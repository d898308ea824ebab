#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lifebreak {

/// Throws a RunError that gives both figures if `what` needs more than `place` has.
void require_memory(std::string_view what, std::uint64_t needed, std::string_view place, std::uint64_t available);

/// Does the same check against the memory of this machine or container, and against a limit on the address space. Linux
/// grants any allocation and kills the program later, so ask first.
void require_host_memory(std::string_view what, std::uint64_t needed);

/// What a pattern that keeps growing may take unless the user says otherwise: half of that memory, which leaves
/// room to save it.
[[nodiscard]] std::uint64_t default_pattern_memory();

/// A sentence that names a limit on the address space, if that leaves too little room to load a driver. Else empty.
[[nodiscard]] std::string address_space_shortage();

} // namespace lifebreak
