#pragma once

#include "bot_runner/heap.hpp"
#include "bot_runner/module_loader.hpp"
#include "bot_runner/reporter.hpp"
#include "bot_runner/step_meter.hpp"

#include <atomic>
#include <random>
#include <string>

namespace lifebreak {

/// A script that behaves like a Web Worker, on a metered runtime. At its first fault it reports it and ends the
/// process, which is why no `catch` can swallow a stop.
class Worker {
public:
    /// The first file is the bot's own, and the rest are there to be imported.
    Worker(std::uint64_t seed, std::vector<SourceFile> files);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void load(bool is_module);
    /// Reports the script's answer to a JSON message.
    void answer(const std::string& message);

    /// May be called from the timer's signal handler.
    void spend_processor_time(int milliseconds);
    /// It allocates nothing, and uses nothing of the runtime.
    [[noreturn]] void fail(wire::Kind kind, std::string_view text = {}, std::string_view stack = {});

private:
    struct Rejection {
        JSValue promise;
        JSValue reason;
    };

    /// Wraps a member that takes one argument, for scripts to call.
    template <JSValue (Worker::*member)(JSValue)>
    void offer(JSValue host, const char* name);
    JSValue post(JSValue reply);
    JSValue has_answered(JSValue /*unused*/);
    JSValue log(JSValue text);
    JSValue sleep(JSValue milliseconds);
    JSValue now(JSValue /*unused*/);
    JSValue random(JSValue /*unused*/);
    JSValue close(JSValue /*unused*/);
    JSValue note_throw(JSValue /*unused*/);
    JSValue run_jobs(JSValue /*unused*/);

    void spend_instructions(std::uint64_t extra = 0);
    /// Stops the script at its next instruction, where its call stack can be had. Callable from anywhere.
    void pass_limit(wire::Kind limit);
    /// Returns whether QuickJS is to throw.
    bool on_interrupt();
    void on_rejection(JSValue promise, JSValue reason, bool handled);

    /// Returns the value, unless it is an exception.
    JSValue checked(JSValue value);
    /// Fails if a limit has been passed.
    void check_limits();
    [[noreturn]] void fail_with(JSValue thrown, wire::Kind kind = wire::Kind::exception);
    /// Fails with the call stack of the script that called the host.
    [[noreturn]] void fail_here(wire::Kind kind, std::string_view text = {});
    [[nodiscard]] std::string text_of(JSValue value);
    [[nodiscard]] std::string stack_of(JSValue error);
    [[nodiscard]] double number_property(JSValue object, const char* name);

    Reporter reporter_;
    std::mt19937_64 random_;
    Heap heap_;
    JSContext* context_;
    StepMeter meter_;
    ModuleLoader modules_;
    JSValue deliver_;

    Budget instructions_{instruction_quota};
    std::uint64_t instructions_of_game_ = 0;
    std::uint64_t instructions_reported_ = 0;
    /// Each has one writer, since the signal handler may interrupt the other.
    std::atomic<std::int64_t> nanoseconds_used_ = 0;
    std::atomic<std::int64_t> nanoseconds_granted_;
    double milliseconds_slept_ = 0;

    /// The first limit that was passed, or `answer`.
    std::atomic<wire::Kind> passed_limit_ = wire::Kind::answer;
    bool interrupted_ = false;
    /// An error that was made at the last `throw`, for the stack of a thrown value that has none.
    JSValue last_throw_ = JS_UNDEFINED;
    std::vector<Rejection> unhandled_;

    bool answered_ = false;
    bool answered_while_loading_ = false;
    wire::Report answer_{.kind = wire::Kind::answer};
    std::string direction_;
};

} // namespace lifebreak
