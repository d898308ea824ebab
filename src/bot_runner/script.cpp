#include "bot_runner/script.hpp"

#include "bot_runner/worker.hpp"
#include "platform/sandbox/confinement.hpp"
#include "platform/sandbox/parent.hpp"

#include <cstdio>
#include <cstdlib>

namespace lifebreak {
namespace {

/// The timer's handler takes no arguments, so it finds the worker here.
Worker* timed_worker = nullptr;

void charge_processor_time_to(Worker& worker) {
    constexpr int milliseconds = 50;
    timed_worker = &worker;
    platform::on_processor_time(milliseconds, [] { timed_worker->spend_processor_time(milliseconds); });
}

template <typename Plain>
bool read_plain(Plain& value) {
    return std::fread(&value, sizeof value, 1, stdin) == 1;
}

/// Reads a size and then that many bytes. Returns false if the input ends first.
bool read_text(std::string& text) {
    wire::TextSize size = 0;
    if (!read_plain(size)) {
        return false;
    }
    text.resize(size);
    return std::fread(text.data(), 1, text.size(), stdin) == text.size();
}

[[noreturn]] void serve_script() {
    wire::Setup setup;
    if (!read_plain(setup)) {
        std::_Exit(1);
    }
    std::vector<SourceFile> files(setup.file_count);
    for (SourceFile& file : files) {
        if (!read_text(file.name) || !read_text(file.text)) {
            std::_Exit(1);
        }
    }

    Worker worker{setup.seed, std::move(files)};
    charge_processor_time_to(worker);
    if (!platform::confine_process(max_script_process_bytes)) {
        worker.fail(wire::Kind::no_sandbox);
    }
    worker.load(setup.is_module != 0);
    for (std::string message; read_text(message);) {
        worker.answer(message);
    }
    std::_Exit(0);
}

} // namespace

void run_script() {
    platform::end_with_parent();
    // The host can then ask both bots before either runs.
    platform::yield_to_parent();
    platform::use_universal_time();
    // QuickJS checks its depth only now and then, so it gets some room beyond its limit.
    platform::continue_on_new_stack(max_script_stack_bytes + (4 << 20), serve_script);
}

} // namespace lifebreak
