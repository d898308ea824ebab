#include "platform/exit_code.hpp"

#include "platform/windows/system.hpp"

#include <fmt/format.h>

namespace lifebreak::platform {

std::optional<std::string> crash_name(int exit_code) {
    switch (const auto status = static_cast<DWORD>(exit_code)) {
    case STATUS_ACCESS_VIOLATION:
        return "an access violation";
    case STATUS_STACK_OVERFLOW:
        return "a stack overflow";
    case STATUS_ILLEGAL_INSTRUCTION:
        return "an illegal instruction";
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
        return "a division by zero";
    default:
        // The system's own errors all begin with this digit.
        return status >> 28 == 0xc ? std::optional{fmt::format("status {:#x}", status)} : std::nullopt;
    }
}

} // namespace lifebreak::platform
