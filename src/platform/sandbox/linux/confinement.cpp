#include "platform/sandbox/confinement.hpp"

#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <memory>

namespace lifebreak::platform {
namespace {

void (*processor_time_handler)() = nullptr;

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
    setrlimit(resource, &limit);
}

bool filter_system_calls() {
    const std::unique_ptr<void, decltype(&seccomp_release)> filter{seccomp_init(SCMP_ACT_KILL_PROCESS),
                                                                   seccomp_release};
    const auto allow = [&](int call, std::initializer_list<scmp_arg_cmp> conditions) {
        return seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, static_cast<unsigned>(conditions.size()),
                                      conditions.begin()) == 0;
    };
    bool complete = allow(SCMP_SYS(read), {{0, SCMP_CMP_EQ, STDIN_FILENO, 0}}) &&
                    allow(SCMP_SYS(write), {{0, SCMP_CMP_EQ, STDOUT_FILENO, 0}}) &&
                    allow(SCMP_SYS(mmap), {{2, SCMP_CMP_MASKED_EQ, PROT_EXEC, 0},
                                           {3, SCMP_CMP_MASKED_EQ, MAP_ANONYMOUS, MAP_ANONYMOUS}});
    for (const int call : {SCMP_SYS(brk), SCMP_SYS(munmap), SCMP_SYS(mremap), SCMP_SYS(madvise), SCMP_SYS(rt_sigreturn),
                           SCMP_SYS(exit_group)}) {
        complete = complete && allow(call, {});
    }
    return complete && seccomp_load(filter.get()) == 0;
}

} // namespace

void on_processor_time(int milliseconds, void (*handler)()) {
    processor_time_handler = handler;
    std::signal(SIGPROF, [](int /*signal*/) { processor_time_handler(); });
    const timeval interval{.tv_sec = milliseconds / 1000, .tv_usec = milliseconds % 1000 * 1000};
    const itimerval timer{interval, interval};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void use_universal_time() {
    setenv("TZ", "UTC0", 1);
    tzset();
}

void continue_on_new_stack(std::size_t bytes, void (*function)()) {
    ucontext_t context{};
    getcontext(&context);
    context.uc_stack.ss_size = bytes;
    context.uc_stack.ss_sp =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (context.uc_stack.ss_sp != MAP_FAILED) {
        makecontext(&context, function, 0);
        setcontext(&context);
    }
    std::_Exit(1);
}

bool confine_process(std::size_t max_bytes) {
    lower_limit(RLIMIT_AS, max_bytes);
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_FSIZE, 0);
    lower_limit(RLIMIT_NOFILE, 0);
    lower_limit(RLIMIT_NPROC, 0);
    return filter_system_calls();
}

} // namespace lifebreak::platform
