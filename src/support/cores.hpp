#pragma once

#include <span>
#include <vector>

namespace lifebreak {

/// Those that this thread may run on, starting with the one that it is on. Never empty.
[[nodiscard]] std::vector<int> usable_cores();
[[nodiscard]] inline int usable_core_count() {
    return static_cast<int>(usable_cores().size());
}

/// Keeps this thread, and the processes that it starts from now on, to those cores.
void keep_to_cores(std::span<const int> cores);

} // namespace lifebreak
