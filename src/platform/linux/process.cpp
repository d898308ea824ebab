#include "platform/process.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace lifebreak::platform {
namespace {

std::atomic<void (*)()> ctrl_c_handler = nullptr;

} // namespace

int process_id() {
    return ::getpid();
}

void on_next_ctrl_c(void (*handler)()) {
    ctrl_c_handler = handler;
    std::signal(SIGINT, [](int signal) {
        ctrl_c_handler.load()();
        std::signal(signal, SIG_DFL);
    });
}

void prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace lifebreak::platform
