#include "support/cores.hpp"

#include <sched.h>

#include <algorithm>

namespace lifebreak {

std::vector<int> usable_cores() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    const int current = std::max(sched_getcpu(), 0);
    std::vector<int> cores{current};
    for (int distance = 1; distance < CPU_SETSIZE; ++distance) {
        if (const int core = (current + distance) % CPU_SETSIZE; CPU_ISSET(core, &allowed)) {
            cores.push_back(core);
        }
    }
    return cores;
}

void keep_to_cores(std::span<const int> cores) {
    cpu_set_t allowed{};
    for (const int core : cores) {
        CPU_SET(core, &allowed);
    }
    sched_setaffinity(0, sizeof allowed, &allowed);
}

} // namespace lifebreak
