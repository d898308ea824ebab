#include "platform/sandbox/confinement.hpp"

#include "platform/windows/system.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <thread>

namespace lifebreak::platform {
namespace {

std::int64_t processor_milliseconds_of(HANDLE thread) {
    std::array<FILETIME, 4> times{};
    auto& [started, ended, in_kernel, own] = times;
    GetThreadTimes(thread, &started, &ended, &in_kernel, &own);
    const auto ticks = [](FILETIME time) { return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
    return (ticks(in_kernel) + ticks(own)) / 10'000;
}

/// The job lasts as long as a process is in it, and once its handle is closed nobody can change it.
bool join_limiting_job(std::size_t max_bytes) {
    const Handle job = owning(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
                                  .ActiveProcessLimit = 1},
        .ProcessMemoryLimit = max_bytes};
    return SetInformationJobObject(native(job), JobObjectExtendedLimitInformation, &limits, sizeof limits) != FALSE &&
           AssignProcessToJobObject(native(job), GetCurrentProcess()) != FALSE;
}

/// A process of low integrity cannot write to the user's files, settings or other programs, nor raise itself again.
bool lower_integrity() {
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_DEFAULT, &opened);
    const Handle token = owning(opened);
    alignas(SID) std::array<std::byte, SECURITY_MAX_SID_SIZE> low{};
    DWORD size = sizeof low;
    TOKEN_MANDATORY_LABEL label{{low.data(), SE_GROUP_INTEGRITY}};
    return CreateWellKnownSid(WinLowLabelSid, nullptr, low.data(), &size) != FALSE &&
           SetTokenInformation(native(token), TokenIntegrityLevel, &label, sizeof label + size) != FALSE;
}

} // namespace

// Windows has no signals, so another thread watches this one, and holds it still while the handler runs.
void on_processor_time(int milliseconds, void (*handler)()) {
    HANDLE watched = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_LIMITED_INFORMATION, FALSE,
                                GetCurrentThreadId());
    std::thread{[=, charged = processor_milliseconds_of(watched)]() mutable {
        for (;;) {
            Sleep(milliseconds);
            for (const std::int64_t used = processor_milliseconds_of(watched); used - charged >= milliseconds;
                 charged += milliseconds) {
                SuspendThread(watched);
                // That only asks it to stop. Reading its registers waits until it has.
                CONTEXT registers{.ContextFlags = CONTEXT_CONTROL};
                GetThreadContext(watched, &registers);
                handler();
                ResumeThread(watched);
            }
        }
    }}.detach();
}

void use_universal_time() {
    _putenv_s("TZ", "UTC0");
    _tzset();
}

void continue_on_new_stack(std::size_t bytes, void (*function)()) {
    const LPFIBER_START_ROUTINE start = [](void* wanted) { (*static_cast<void (**)()>(wanted))(); };
    if (void* fiber = CreateFiberEx(0, bytes, 0, start, &function);
        fiber != nullptr && ConvertThreadToFiber(nullptr) != nullptr) {
        SwitchToFiber(fiber);
    }
    std::_Exit(1);
}

bool confine_process(std::size_t max_bytes) {
    return join_limiting_job(max_bytes) && lower_integrity();
}

} // namespace lifebreak::platform
