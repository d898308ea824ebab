#include "platform/machine.hpp"

#include "platform/linux/cgroup.hpp"
#include "platform/linux/cpuinfo.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace lifebreak::platform {

std::vector<int> allowed_cores() {
    cpu_set_t allowed{};
    ::sched_getaffinity(0, sizeof allowed, &allowed);
    std::vector<int> cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &allowed)) {
            cores.push_back(core);
        }
    }
    return cores;
}

int current_core() {
    return std::max(::sched_getcpu(), 0);
}

void keep_to_cores(std::span<const int> cores) {
    cpu_set_t allowed{};
    for (const int core : cores) {
        CPU_SET(core, &allowed);
    }
    ::sched_setaffinity(0, sizeof allowed, &allowed);
}

std::uint64_t installed_memory_bytes() {
    return static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGE_SIZE));
}

std::optional<std::uint64_t> container_memory_bytes() {
    std::ifstream membership{"/proc/self/cgroup"};
    return cgroup_memory_limit(membership, "/sys/fs/cgroup");
}

std::optional<std::uint64_t> address_space_left() {
    rlimit limit{};
    ::getrlimit(RLIMIT_AS, &limit);
    if (limit.rlim_cur == RLIM_INFINITY) {
        return std::nullopt;
    }
    std::uint64_t pages = 0;
    std::ifstream{"/proc/self/statm"} >> pages;
    return limit.rlim_cur - std::min<std::uint64_t>(pages * ::sysconf(_SC_PAGE_SIZE), limit.rlim_cur);
}

std::string processor_name() {
    std::ifstream cpuinfo{"/proc/cpuinfo"};
    if (const auto model = model_name_in(cpuinfo)) {
        return *model;
    }
    // Linux lists no model name for most ARM processors.
    utsname system{};
    return ::uname(&system) == 0 ? system.machine : "unknown";
}

} // namespace lifebreak::platform
