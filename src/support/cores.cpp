#include "support/cores.hpp"

#include "platform/machine.hpp"

#include <algorithm>

namespace lifebreak {

std::vector<int> usable_cores() {
    const int current = platform::current_core();
    std::vector<int> cores = platform::allowed_cores();
    std::erase(cores, current);
    std::ranges::rotate(cores, std::ranges::upper_bound(cores, current));
    cores.insert(cores.begin(), current);
    return cores;
}

} // namespace lifebreak
