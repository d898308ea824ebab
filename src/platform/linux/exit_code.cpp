#include "platform/exit_code.hpp"

#include "platform/linux/child_conventions.hpp"

#include <cstring>

namespace lifebreak::platform {

std::optional<std::string> crash_name(int exit_code) {
    if (const char* signal = exit_code > exit_by_signal ? sigabbrev_np(exit_code - exit_by_signal) : nullptr) {
        return std::string{"SIG"} + signal;
    }
    return std::nullopt;
}

} // namespace lifebreak::platform
