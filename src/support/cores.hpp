#pragma once

#include <vector>

namespace lifebreak {

/// The cores that this thread may run on, starting with the one that it is on. Never empty.
[[nodiscard]] std::vector<int> usable_cores();
[[nodiscard]] inline int usable_core_count() {
    return static_cast<int>(usable_cores().size());
}

} // namespace lifebreak
