#include "bot_runner/worker.hpp"

#include "support/embedded.hpp"
#include "support/utf8.hpp"

#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace lifebreak {

std::span<const EmbeddedFile> worker_scope_files();

namespace {

using wire::Kind;

constexpr std::int64_t nanoseconds_a_millisecond = 1'000'000;
constexpr std::int64_t time_reserve = script_processor_time.reserve * nanoseconds_a_millisecond;
/// Running a promise's callback takes about as long as this many instructions.
constexpr std::uint64_t instructions_a_job = 20;

} // namespace

Worker::Worker(std::uint64_t seed, std::vector<SourceFile> files)
    : random_{seed}, heap_{[this] { pass_limit(Kind::out_of_memory); }}, context_{JS_NewContext(heap_.runtime())},
      meter_{context_}, modules_{heap_.runtime(), std::move(files)}, nanoseconds_granted_{time_reserve} {
    if (!meter_.works()) {
        fail(Kind::no_meter);
    }
    JS_SetContextOpaque(context_, this);
    JS_SetMaxStackSize(heap_.runtime(), max_script_stack_bytes);
    JS_SetInterruptHandler(
        heap_.runtime(), [](JSRuntime*, void* worker) { return static_cast<Worker*>(worker)->on_interrupt() ? 1 : 0; },
        this);
    JS_SetHostPromiseRejectionTracker(
        heap_.runtime(),
        [](JSContext*, JSValue promise, JSValue reason, int handled, void* worker) {
            static_cast<Worker*>(worker)->on_rejection(promise, reason, handled != 0);
        },
        this);

    const JSValue host = JS_NewObject(context_);
    offer<&Worker::post>(host, "post");
    offer<&Worker::has_answered>(host, "hasAnswered");
    offer<&Worker::log>(host, "log");
    offer<&Worker::sleep>(host, "sleep");
    offer<&Worker::now>(host, "now");
    offer<&Worker::random>(host, "random");
    offer<&Worker::close>(host, "close");
    offer<&Worker::note_throw>(host, "noteThrow");
    offer<&Worker::run_jobs>(host, "runJobs");
    const std::string scope{worker_scope_files().front().contents};
    const JSValue set_up = checked(JS_Eval(context_, scope.c_str(), scope.size(), wire::scope_name, 0));
    std::array arguments{JS_GetGlobalObject(context_), host, JS_NewString(context_, wire::throw_marker)};
    deliver_ = checked(JS_Call(context_, set_up, JS_UNDEFINED, arguments.size(), arguments.data()));
}

void Worker::load(bool is_module) {
    const JSValue code = modules_.compile_bot(context_, is_module);
    if (JS_IsException(code) != 0) {
        fail_with(JS_GetException(context_), Kind::syntax_error);
    }
    checked(JS_EvalFunction(context_, code));
    run_jobs(JS_UNDEFINED);
    // Some bots make their first move without waiting to be asked. It counts unless they also answer the question.
    answered_while_loading_ = std::exchange(answered_, false);
}

void Worker::answer(const std::string& message) {
    JSValue data = checked(JS_ParseJSON(context_, message.c_str(), message.size(), "message"));
    const bool was_heard = JS_ToBool(context_, checked(JS_Call(context_, deliver_, JS_UNDEFINED, 1, &data))) != 0;
    JS_FreeValue(context_, data);
    check_limits();
    if (!answered_ && !answered_while_loading_) {
        fail(was_heard ? Kind::no_reply : Kind::no_handler);
    }
    answer_.instructions = instructions_of_game_ - std::exchange(instructions_reported_, instructions_of_game_);
    answer_.peak_heap_bytes = heap_.peak_bytes();
    reporter_.append(answer_, direction_);
    reporter_.flush();

    answered_ = answered_while_loading_ = false;
    instructions_.start_next_message();
    nanoseconds_granted_ = std::min(nanoseconds_granted_ + script_processor_time.top_up * nanoseconds_a_millisecond,
                                    nanoseconds_used_ + time_reserve);
    milliseconds_slept_ += 1;
}

void Worker::spend_instructions(std::uint64_t extra) {
    const auto count = static_cast<std::int64_t>(meter_.take() + extra);
    instructions_of_game_ += count;
    instructions_.spend(count);
    nanoseconds_granted_.store(nanoseconds_granted_ + count * nanoseconds_an_instruction, std::memory_order_relaxed);
    if (instructions_.overdrawn()) {
        pass_limit(Kind::over_budget);
    }
}

void Worker::spend_processor_time(int milliseconds) {
    const std::int64_t excess = (nanoseconds_used_ += milliseconds * nanoseconds_a_millisecond) - nanoseconds_granted_;
    if (excess > 0) {
        pass_limit(Kind::out_of_time);
    }
    // One call of a built-in function may never reach another instruction.
    if (excess > 500 * nanoseconds_a_millisecond) {
        fail(passed_limit_);
    }
}

void Worker::pass_limit(Kind limit) {
    Kind none = Kind::answer;
    if (passed_limit_.compare_exchange_strong(none, limit)) {
        meter_.interrupt_soon();
    }
}

// The error that QuickJS throws here cannot be caught, and has the stack that the fault needs. A promise can still
// swallow it, so the second interrupt ends the script without one.
bool Worker::on_interrupt() {
    if (passed_limit_ == Kind::answer) {
        meter_.note_interrupt();
        spend_instructions();
    }
    if (passed_limit_ == Kind::answer) {
        return false;
    }
    if (std::exchange(interrupted_, true)) {
        fail(passed_limit_);
    }
    meter_.postpone_interrupt();
    return true;
}

void Worker::on_rejection(JSValue promise, JSValue reason, bool handled) {
    if (passed_limit_ != Kind::answer) {
        fail_with(reason);
    }
    if (!handled) {
        unhandled_.push_back({JS_DupValue(context_, promise), JS_DupValue(context_, reason)});
        return;
    }
    const auto found = std::find_if(unhandled_.rbegin(), unhandled_.rend(), [&](const Rejection& rejection) {
        return JS_StrictEq(context_, rejection.promise, promise) != 0;
    });
    if (found != unhandled_.rend()) {
        JS_FreeValue(context_, found->promise);
        JS_FreeValue(context_, found->reason);
        unhandled_.erase(std::next(found).base());
    }
}

template <JSValue (Worker::*member)(JSValue)>
void Worker::offer(JSValue host, const char* name) {
    // QuickJS pads the arguments to the length that the function declares.
    JSCFunction* const function = [](JSContext* context, JSValue /*self*/, int /*count*/, JSValue* arguments) {
        return (static_cast<Worker*>(JS_GetContextOpaque(context))->*member)(arguments[0]);
    };
    JS_SetPropertyStr(context_, host, name, JS_NewCFunction(context_, function, name, 1));
}

JSValue Worker::post(JSValue reply) {
    if (std::exchange(answered_, true)) {
        fail_here(Kind::second_reply);
    }
    if (JS_IsObject(reply) == 0 || JS_IsArray(context_, reply) != 0) {
        fail_here(Kind::not_an_object, text_of(checked(JS_JSONStringify(context_, reply, JS_UNDEFINED, JS_UNDEFINED))));
    }
    answer_.id = number_property(reply, "id");
    answer_.target = number_property(reply, "target");
    const JSValue serve = checked(JS_GetPropertyStr(context_, reply, "serve"));
    answer_.serve = JS_IsBool(serve) != 0 && JS_ToBool(context_, serve) == 1 ? 1 : 0;
    JS_FreeValue(context_, serve);
    constexpr std::size_t longest_direction = 100;
    const JSValue direction = checked(JS_GetPropertyStr(context_, reply, "direction"));
    direction_ = JS_IsString(direction) != 0 ? whole_characters(text_of(direction), longest_direction) : "";
    JS_FreeValue(context_, direction);
    return JS_UNDEFINED;
}

JSValue Worker::has_answered(JSValue /*unused*/) {
    return JS_NewBool(context_, answered_ || answered_while_loading_ ? 1 : 0);
}

JSValue Worker::log(JSValue text) {
    reporter_.log(text_of(text));
    return JS_UNDEFINED;
}

/// Returns how long the script has slept in all, which is what its timers go by.
JSValue Worker::sleep(JSValue milliseconds) {
    double more = 0;
    JS_ToFloat64(context_, &more, milliseconds);
    return JS_NewFloat64(context_, milliseconds_slept_ += more);
}

// The clock moves as the script works, so a bot that thinks "for 5 ms" stops, and at the same point on any machine.
JSValue Worker::now(JSValue /*unused*/) {
    spend_instructions();
    constexpr double start_of_2014 = 1'388'534'400'000;
    return JS_NewFloat64(context_, start_of_2014 + milliseconds_slept_ +
                                       static_cast<double>(instructions_of_game_) / instructions_a_millisecond);
}

JSValue Worker::random(JSValue /*unused*/) {
    return JS_NewFloat64(context_, std::ldexp(static_cast<double>(random_() >> 11), -53));
}

JSValue Worker::close(JSValue /*unused*/) {
    fail_here(Kind::closed);
}

JSValue Worker::note_throw(JSValue /*unused*/) {
    JS_ThrowTypeError(context_, "thrown");
    JS_FreeValue(context_, std::exchange(last_throw_, JS_GetException(context_)));
    return JS_UNDEFINED;
}

/// Runs promises' callbacks until none is left. As on Node.js, a rejection that nobody has handled by then is a fault.
JSValue Worker::run_jobs(JSValue /*unused*/) {
    for (JSContext* job_context = nullptr; JS_IsJobPending(heap_.runtime()) != 0;) {
        spend_instructions(instructions_a_job);
        if (JS_ExecutePendingJob(heap_.runtime(), &job_context) < 0) {
            fail_with(JS_GetException(context_));
        }
    }
    if (!unhandled_.empty()) {
        fail_with(unhandled_.front().reason);
    }
    return JS_UNDEFINED;
}

JSValue Worker::checked(JSValue value) {
    if (JS_IsException(value) != 0) {
        fail_with(JS_GetException(context_));
    }
    return value;
}

void Worker::check_limits() {
    spend_instructions();
    if (passed_limit_ != Kind::answer) {
        fail(passed_limit_);
    }
}

void Worker::fail_with(JSValue thrown, Kind kind) {
    const bool is_error = JS_IsError(context_, thrown) != 0;
    if (passed_limit_ != Kind::answer) {
        fail(passed_limit_, {}, is_error ? stack_of(thrown) : "");
    }
    // The stack is read first, since turning the value into text may run more of the script.
    const std::string stack = is_error ? stack_of(thrown) : JS_IsObject(last_throw_) != 0 ? stack_of(last_throw_) : "";
    fail(kind, text_of(thrown), stack);
}

void Worker::fail_here(Kind kind, std::string_view text) {
    note_throw(JS_UNDEFINED);
    fail(kind, text, stack_of(last_throw_));
}

void Worker::fail(Kind kind, std::string_view text, std::string_view stack) {
    reporter_.append({.kind = Kind::stack}, stack);
    reporter_.append({.kind = kind,
                      .instructions = instructions_of_game_ - instructions_reported_,
                      .peak_heap_bytes = heap_.peak_bytes()},
                     text);
    reporter_.flush();
    std::_Exit(0);
}

std::string Worker::text_of(JSValue value) {
    std::size_t size = 0;
    const char* characters = JS_ToCStringLen(context_, &size, value);
    if (characters == nullptr) {
        JS_FreeValue(context_, JS_GetException(context_));
        return "a value that has no text";
    }
    std::string text{characters, size};
    JS_FreeCString(context_, characters);
    return text;
}

std::string Worker::stack_of(JSValue error) {
    const JSValue stack = JS_GetPropertyStr(context_, error, "stack");
    return JS_IsString(stack) != 0 ? text_of(stack) : "";
}

double Worker::number_property(JSValue object, const char* name) {
    const JSValue value = checked(JS_GetPropertyStr(context_, object, name));
    double number = NAN;
    if (JS_IsNumber(value) != 0) {
        JS_ToFloat64(context_, &number, value);
    }
    JS_FreeValue(context_, value);
    return number;
}

} // namespace lifebreak
