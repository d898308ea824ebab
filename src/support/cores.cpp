#include "support/cores.hpp"

#include "platform/machine.hpp"

#include <algorithm>

namespace lifebreak {

std::vector<int> usable_cores() {
    const int current = platform::current_core();
    std::vector<int> cores = platform::allowed_cores();
    std::erase(cores, current);
    std::rotate(cores.begin(), std::ranges::upper_bound(cores, current), cores.end());
    cores.insert(cores.begin(), current);
    return cores;
}

} // namespace lifebreak
