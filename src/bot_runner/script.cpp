#include "bot_runner/script.hpp"

#include "bot_runner/confinement.hpp"
#include "bot_runner/lifeline.hpp"
#include "bot_runner/worker.hpp"

#include <sched.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace lifebreak {
namespace {

/// A signal handler has no other way to reach it.
Worker* timed_worker = nullptr;

void charge_processor_time_to(Worker& worker) {
    constexpr int milliseconds = 50;
    timed_worker = &worker;
    std::signal(SIGPROF, [](int /*signal*/) { timed_worker->spend_processor_time(milliseconds); });
    constexpr timeval interval{.tv_usec = 1000 * milliseconds};
    constexpr itimerval timer{interval, interval};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

} // namespace

void run_script() {
    tie_to_lifeline(wire::lifeline, SIGKILL);
    // A batch process does not preempt the host on waking, so the host can ask both bots before either runs.
    constexpr sched_param no_priority{};
    sched_setscheduler(0, SCHED_BATCH, &no_priority);

    wire::Setup setup;
    if (std::fread(&setup, sizeof setup, 1, stdin) != 1) {
        _exit(1);
    }
    std::string script(setup.script_size, '\0');
    script.resize(std::fread(script.data(), 1, script.size(), stdin));

    Worker worker{setup.seed};
    charge_processor_time_to(worker);
    if (!confine_process()) {
        worker.fail(wire::Kind::no_sandbox);
    }
    worker.load(script);
    char* line = nullptr;
    std::size_t capacity = 0;
    for (Outlook outlook; std::fread(&outlook, sizeof outlook, 1, stdin) == 1;) {
        const ssize_t size = getline(&line, &capacity, stdin);
        if (size <= 0) {
            break;
        }
        worker.answer({line, static_cast<std::size_t>(size)}, outlook);
    }
    _exit(0);
}

} // namespace lifebreak
