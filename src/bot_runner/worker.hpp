#pragma once

#include "bot_runner/limits.hpp"
#include "bot_runner/reporter.hpp"

#include <metered_duktape.h>

#include <atomic>
#include <random>
#include <string>

namespace lifebreak {

/// A script that behaves like a Web Worker, on a metered heap. At its first fault it reports it and ends the process,
/// which is why no `catch` can swallow a stop.
class Worker {
public:
    explicit Worker(std::uint64_t seed);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void load(std::string_view script);
    /// Reports the script's answer to a JSON message.
    void answer(std::string_view message);

    /// May be called from the timer's signal handler.
    void spend_processor_time(int milliseconds);
    [[noreturn]] void fail(wire::Kind kind, std::string_view text = {});

    // Duktape's hooks call these.
    void spend_instructions(std::uint32_t count);
    [[nodiscard]] double now();
    [[nodiscard]] double random();

private:
    /// Wraps a member for scripts to call. Duktape leaves these by longjmp, so they hold nothing with a destructor.
    template <duk_ret_t (Worker::*member)()>
    void offer(const char* name, duk_idx_t arguments);
    duk_ret_t post();
    duk_ret_t has_answered();
    duk_ret_t log();
    duk_ret_t sleep();
    duk_ret_t close();
    duk_ret_t note_throw();

    void* reallocate(void* block, std::size_t size);
    [[nodiscard]] double number_property(const char* name);
    [[nodiscard]] std::string_view text_on_top();
    /// Calls the function below the arguments on the stack, and leaves its result there.
    void call(duk_idx_t arguments);
    [[noreturn]] void fail_at(int line, wire::Kind kind, std::string_view text);

    Reporter reporter_;
    std::mt19937_64 random_;
    duk_context* context_ = nullptr;

    Budget instructions_{instruction_quota};
    std::uint64_t instructions_of_game_ = 0;
    std::uint64_t instructions_reported_ = 0;
    std::atomic<int> processor_time_left_ = script_processor_time.reserve;
    double milliseconds_slept_ = 0;

    std::size_t heap_bytes_ = 0;
    std::size_t peak_heap_bytes_ = 0;
    /// The request that was just turned down so that Duktape collects garbage and asks again.
    std::size_t refused_size_ = 0;

    int line_of_last_throw_ = 0;
    bool answered_ = false;
    bool answered_while_loading_ = false;
    wire::Report answer_{.kind = wire::Kind::answer};
    std::string direction_;
};

} // namespace lifebreak
