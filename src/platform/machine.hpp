#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lifebreak::platform {

/// The cores that this thread may run on, in rising order. Empty if the system will not say.
[[nodiscard]] std::vector<int> allowed_cores();
/// The core that this thread is on, or 0 if the system will not say.
[[nodiscard]] int current_core();
/// Keeps this thread, and the processes that it starts from now on, to those cores.
void keep_to_cores(std::span<const int> cores);

[[nodiscard]] std::uint64_t installed_memory_bytes();
/// The memory that the container or job of this process may take, if it has a limit.
[[nodiscard]] std::optional<std::uint64_t> container_memory_bytes();
/// How much more this process may map, if that has a limit. Libraries and threads' stacks count too.
[[nodiscard]] std::optional<std::uint64_t> address_space_left();

/// The CPU's model, as in "AMD Ryzen 9 7950X 16-Core Processor", or its architecture where the system names no model.
[[nodiscard]] std::string processor_name();

} // namespace lifebreak::platform
