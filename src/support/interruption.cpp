#include "support/interruption.hpp"

#include "platform/process.hpp"

#include <atomic>

namespace lifebreak {
namespace {

std::atomic<bool> interruption_seen = false;

} // namespace

void catch_interruption() {
    interruption_seen = false;
    platform::on_next_ctrl_c([] { interruption_seen = true; });
}

bool interruption_requested() {
    return interruption_seen;
}

} // namespace lifebreak
