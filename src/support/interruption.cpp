#include "support/interruption.hpp"

#include <atomic>
#include <csignal>

namespace lifebreak {
namespace {

std::atomic<bool> interruption_seen = false;

} // namespace

void catch_interruption() {
    interruption_seen = false;
    std::signal(SIGINT, [](int signal) {
        interruption_seen = true;
        std::signal(signal, SIG_DFL);
    });
}

bool interruption_requested() {
    return interruption_seen;
}

} // namespace lifebreak
