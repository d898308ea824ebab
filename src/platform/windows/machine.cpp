#include "platform/machine.hpp"

#include "platform/windows/system.hpp"

#include <array>

namespace lifebreak::platform {
namespace {

/// Windows has cores in groups of at most this many. A core's number here counts each earlier group as full.
constexpr int group_size = 64;

KAFFINITY whole_group(WORD group) {
    return ~KAFFINITY{0} >> (group_size - GetActiveProcessorCount(group));
}

} // namespace

std::vector<int> allowed_cores() {
    GROUP_AFFINITY own{};
    if (GetThreadGroupAffinity(GetCurrentThread(), &own) == FALSE) {
        return {};
    }
    // A thread is only ever told of its own group, but one that nobody has restricted may move to any other.
    const bool unrestricted = own.Mask == whole_group(own.Group);
    std::vector<int> cores;
    for (WORD group = 0; group < GetActiveProcessorGroupCount(); ++group) {
        const KAFFINITY mask = group == own.Group ? own.Mask : unrestricted ? whole_group(group) : 0;
        for (int core = 0; core < group_size; ++core) {
            if ((mask >> core & 1) != 0) {
                cores.push_back(group * group_size + core);
            }
        }
    }
    return cores;
}

int current_core() {
    PROCESSOR_NUMBER core{};
    GetCurrentProcessorNumberEx(&core);
    return core.Group * group_size + core.Number;
}

// A thread can be kept to one group only, so it gets that of the first core.
void keep_to_cores(std::span<const int> cores) {
    if (cores.empty()) {
        return;
    }
    GROUP_AFFINITY allowed{.Group = static_cast<WORD>(cores.front() / group_size)};
    for (const int core : cores) {
        allowed.Mask |= core / group_size == allowed.Group ? KAFFINITY{1} << core % group_size : 0;
    }
    SetThreadGroupAffinity(GetCurrentThread(), &allowed, nullptr);
}

std::uint64_t installed_memory_bytes() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return memory.ullTotalPhys;
}

std::optional<std::uint64_t> container_memory_bytes() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr);
    const DWORD limits = job.BasicLimitInformation.LimitFlags;
    if ((limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY) != 0) {
        return job.ProcessMemoryLimit;
    }
    return (limits & JOB_OBJECT_LIMIT_JOB_MEMORY) != 0 ? std::optional<std::uint64_t>{job.JobMemoryLimit}
                                                       : std::nullopt;
}

// Windows limits only the memory that is committed.
std::optional<std::uint64_t> address_space_left() {
    return std::nullopt;
}

std::string processor_name() {
    std::array<wchar_t, 256> text{};
    DWORD size = sizeof text;
    RegGetValueW(HKEY_LOCAL_MACHINE, LR"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)", L"ProcessorNameString",
                 RRF_RT_REG_SZ, nullptr, text.data(), &size);
    std::string name = to_utf8(text.data());
    // Processors pad their names with spaces.
    name.erase(name.find_last_not_of(' ') + 1).erase(0, name.find_first_not_of(' '));
    return name.empty() ? to_utf8(environment_variable(L"PROCESSOR_ARCHITECTURE")) : name;
}

} // namespace lifebreak::platform
