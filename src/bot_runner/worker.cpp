#include "bot_runner/worker.hpp"

#include "support/embedded.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>

namespace lifebreak {

std::span<const EmbeddedFile> worker_scope_files();

namespace {

using wire::Kind;

constexpr const char* script_name = "bot";
/// The scope's `deliver` function stays at the bottom of Duktape's stack.
constexpr duk_idx_t deliver_function = 0;

/// Precedes each allocation, so that the heap is counted the same with any C library.
struct alignas(std::max_align_t) BlockHeader {
    std::size_t size;
};

Worker& worker_of(void* user) {
    return *static_cast<Worker*>(user);
}

} // namespace

Worker::Worker(std::uint64_t seed) : random_{seed} {
    context_ = duk_create_heap(
        [](void* user, duk_size_t size) { return worker_of(user).reallocate(nullptr, size); },
        [](void* user, void* block, duk_size_t size) { return worker_of(user).reallocate(block, size); },
        [](void* user, void* block) { worker_of(user).reallocate(block, 0); }, this,
        [](void* user, const char* message) { worker_of(user).fail(Kind::exception, message); });

    const std::string_view scope = worker_scope_files().front().contents;
    duk_push_string(context_, "worker scope");
    duk_compile_lstring_filename(context_, DUK_COMPILE_FUNCTION, scope.data(), scope.size());
    duk_push_global_object(context_);
    duk_push_object(context_);
    offer<&Worker::post>("post", 1);
    offer<&Worker::has_answered>("hasAnswered", 0);
    offer<&Worker::log>("log", 1);
    offer<&Worker::sleep>("sleep", 1);
    offer<&Worker::close>("close", 0);
    offer<&Worker::note_throw>("noteThrow", 1);
    call(2);
}

void Worker::load(std::string_view script) {
    duk_push_string(context_, script_name);
    if (duk_pcompile_lstring_filename(context_, DUK_COMPILE_SHEBANG, script.data(), script.size()) != 0) {
        duk_get_prop_string(context_, -1, "lineNumber");
        const int line = duk_get_int(context_, -1);
        duk_pop(context_);
        fail_at(line, Kind::syntax_error, text_on_top());
    }
    call(0);
    duk_pop(context_);
    // Some bots make their first move without waiting to be asked. It counts unless they also answer the question.
    answered_while_loading_ = std::exchange(answered_, false);
}

void Worker::answer(std::string_view message) {
    duk_dup(context_, deliver_function);
    duk_push_lstring(context_, message.data(), message.size());
    duk_json_decode(context_, -1);
    call(1);
    const bool was_heard = duk_get_boolean(context_, -1) != 0;
    duk_pop(context_);
    if (!answered_ && !answered_while_loading_) {
        fail(was_heard ? Kind::no_reply : Kind::no_handler);
    }
    answer_.instructions = instructions_of_game_ - std::exchange(instructions_reported_, instructions_of_game_);
    answer_.peak_heap_bytes = peak_heap_bytes_;
    reporter_.append(answer_, direction_);
    reporter_.flush();

    answered_ = answered_while_loading_ = false;
    instructions_.start_next_message();
    processor_time_left_ = std::min(processor_time_left_ + script_processor_time.top_up, script_processor_time.reserve);
    milliseconds_slept_ += 1;
}

void Worker::call(duk_idx_t arguments) {
    if (duk_pcall(context_, arguments) != DUK_EXEC_SUCCESS) {
        // The line is read first, since turning the error into text may run more of the script.
        const int line = line_of_last_throw_;
        fail_at(line, Kind::exception, text_on_top());
    }
    spend_instructions(duk_take_instructions(context_));
}

void Worker::spend_instructions(std::uint32_t count) {
    instructions_of_game_ += count;
    instructions_.spend(count);
    if (instructions_.overdrawn()) {
        fail(Kind::over_budget);
    }
}

void Worker::spend_processor_time(int milliseconds) {
    if ((processor_time_left_ -= milliseconds) < 0) {
        fail(Kind::out_of_time);
    }
}

// The clock moves as the script works, so a bot that thinks "for 5 ms" stops, and at the same point on any machine.
double Worker::now() {
    if (context_ != nullptr) {
        spend_instructions(duk_take_instructions(context_));
    }
    constexpr double start_of_2014 = 1'388'534'400'000;
    constexpr double instructions_a_millisecond = 50'000;
    return start_of_2014 + milliseconds_slept_ +
           static_cast<double>(instructions_of_game_) / instructions_a_millisecond;
}

double Worker::random() {
    return std::ldexp(static_cast<double>(random_() >> 11), -53);
}

void* Worker::reallocate(void* block, std::size_t size) {
    BlockHeader* header = block == nullptr ? nullptr : static_cast<BlockHeader*>(block) - 1;
    const std::size_t other_bytes = heap_bytes_ - (header == nullptr ? 0 : header->size);
    if (size == 0) {
        heap_bytes_ = other_bytes;
        std::free(header);
        return nullptr;
    }
    if (size > max_script_heap_bytes - other_bytes) {
        if (std::exchange(refused_size_, size) != size) {
            return nullptr;
        }
        fail(Kind::out_of_memory);
    }
    header = static_cast<BlockHeader*>(std::realloc(header, sizeof(BlockHeader) + size));
    if (header == nullptr) {
        fail(Kind::out_of_memory);
    }
    refused_size_ = size == refused_size_ ? 0 : refused_size_;
    header->size = size;
    heap_bytes_ = other_bytes + size;
    peak_heap_bytes_ = std::max(peak_heap_bytes_, heap_bytes_);
    return header + 1;
}

template <duk_ret_t (Worker::*member)()>
void Worker::offer(const char* name, duk_idx_t arguments) {
    const duk_c_function function = [](duk_context* context) {
        duk_memory_functions heap{};
        duk_get_memory_functions(context, &heap);
        return (worker_of(heap.udata).*member)();
    };
    duk_push_c_function(context_, function, arguments);
    duk_put_prop_string(context_, -2, name);
}

duk_ret_t Worker::post() {
    spend_instructions(duk_take_instructions(context_));
    if (std::exchange(answered_, true)) {
        fail(Kind::second_reply);
    }
    if (duk_is_object(context_, 0) == 0 || duk_is_array(context_, 0) != 0) {
        duk_json_encode(context_, 0);
        fail(Kind::not_an_object, text_on_top());
    }
    answer_.id = number_property("id");
    answer_.target = number_property("target");
    constexpr std::size_t longest_direction = 100;
    duk_get_prop_literal(context_, 0, "direction");
    direction_ = duk_is_string(context_, -1) != 0 ? text_on_top().substr(0, longest_direction) : "";
    return 0;
}

duk_ret_t Worker::has_answered() {
    duk_push_boolean(context_, answered_ || answered_while_loading_ ? 1 : 0);
    return 1;
}

duk_ret_t Worker::log() {
    duk_size_t size = 0;
    const void* bytes = duk_require_buffer_data(context_, 0, &size);
    reporter_.log({static_cast<const char*>(bytes), size});
    return 0;
}

/// Returns how long the script has slept in all, which is what its timers go by.
duk_ret_t Worker::sleep() {
    milliseconds_slept_ += duk_require_number(context_, 0);
    duk_push_number(context_, milliseconds_slept_);
    return 1;
}

duk_ret_t Worker::close() {
    fail(Kind::closed);
}

duk_ret_t Worker::note_throw() {
    line_of_last_throw_ = duk_running_line(context_, script_name);
    return 1;
}

double Worker::number_property(const char* name) {
    duk_get_prop_string(context_, 0, name);
    return duk_get_number(context_, -1);
}

std::string_view Worker::text_on_top() {
    duk_size_t size = 0;
    const char* text = duk_safe_to_lstring(context_, -1, &size);
    return {text, size};
}

void Worker::fail(Kind kind, std::string_view text) {
    fail_at(context_ == nullptr ? 0 : duk_running_line(context_, script_name), kind, text);
}

void Worker::fail_at(int line, Kind kind, std::string_view text) {
    reporter_.append({.kind = kind,
                      .line = line,
                      .instructions = instructions_of_game_ - instructions_reported_,
                      .peak_heap_bytes = peak_heap_bytes_},
                     text);
    reporter_.flush();
    std::_Exit(0);
}

} // namespace lifebreak

void duk_hook_ran(void* user, std::uint32_t instructions) {
    lifebreak::worker_of(user).spend_instructions(instructions);
}

double duk_hook_now(void* user) {
    return lifebreak::worker_of(user).now();
}

double duk_hook_random(void* user) {
    return lifebreak::worker_of(user).random();
}
