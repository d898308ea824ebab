#include "support/interruption.hpp"

#include "platform/process.hpp"
#include "platform/terminal.hpp"
#include "support/stopwatch.hpp"
#include "support/temporary.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cstdio>
#include <mutex>
#include <thread>

namespace lifebreak {
namespace {

/// `timeout` sends its signal to the program and then to the program's group, which is one request.
constexpr double echo_seconds = 0.1;
constexpr double seconds_before_notice = 0.3;
constexpr double seconds_with_nothing_at_stake = 0.5;

struct Interruption {
    std::atomic<bool> requested = false;
    std::atomic<bool> by_system = false;
    /// Guards the members below.
    std::mutex mutex;
    std::stop_source source;
    std::string at_stake;
    Stopwatch since_request;
};

/// It is never destroyed, since a request may come while the program ends.
Interruption& interruption() {
    static auto* const state = new Interruption;
    return *state;
}

void write_over_progress_bar(std::string_view text) {
    const std::string bytes = fmt::format("{}{}", platform::standard_error_columns() ? "\r\x1b[K" : "", text);
    std::fputs(bytes.c_str(), stderr);
}

[[noreturn]] void end_without_waiting() {
    remove_own_temporaries();
    write_over_progress_bar("");
    platform::exit_at_once(interrupted_exit_code);
}

void watch_the_stopping() {
    Interruption& state = interruption();
    bool has_told = false;
    for (Stopwatch since_stake; state.requested; std::this_thread::sleep_for(std::chrono::milliseconds{20})) {
        std::unique_lock lock{state.mutex};
        if (state.at_stake.empty()) {
            if (since_stake.seconds() > seconds_with_nothing_at_stake) {
                end_without_waiting();
            }
            continue;
        }
        since_stake = {};
        if (!has_told && !state.by_system && state.since_request.seconds() > seconds_before_notice) {
            const std::string at_stake = on_one_line(state.at_stake);
            lock.unlock();
            write_over_progress_bar(fmt::format("lifebreak: stopping; a second Ctrl-C would lose {}\n", at_stake));
            has_told = true;
        }
    }
}

void take_stop_request(platform::StopRequest request) {
    Interruption& state = interruption();
    const std::scoped_lock lock{state.mutex};
    const bool by_system = request == platform::StopRequest::termination;
    state.by_system = state.by_system || by_system;
    if (!state.requested.exchange(true)) {
        state.since_request = {};
        state.source.request_stop();
        std::thread{watch_the_stopping}.detach();
    } else if (!by_system && state.since_request.seconds() > echo_seconds) {
        end_without_waiting();
    }
}

} // namespace

void catch_interruption(std::string at_stake) {
    static std::once_flag listening;
    const std::scoped_lock lock{interruption().mutex};
    interruption().at_stake = std::move(at_stake);
    std::call_once(listening, platform::on_stop_requests, take_stop_request);
}

bool interruption_requested() {
    return interruption().requested;
}

bool termination_requested() {
    return interruption().by_system;
}

std::stop_token interruption_token() {
    const std::scoped_lock lock{interruption().mutex};
    return interruption().source.get_token();
}

void forget_ctrl_c() {
    Interruption& state = interruption();
    const std::scoped_lock lock{state.mutex};
    if (!state.by_system) {
        state.requested = false;
        state.source = {};
    }
}

} // namespace lifebreak
