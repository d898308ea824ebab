#include "support/memory.hpp"

#include "platform/machine.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

void require_memory(std::string_view what, std::uint64_t needed, std::string_view place, std::uint64_t available) {
    if (needed > available) {
        throw RunError(fmt::format("{} is too large: it needs {}, and {} has {} available. Choose a smaller size.",
                                   what, describe_bytes(needed), place, describe_bytes(available)));
    }
}

void require_host_memory(std::string_view what, std::uint64_t needed) {
    const std::uint64_t installed = platform::installed_memory_bytes();
    // The rest of the system keeps an eighth.
    require_memory(what, needed, "this machine", installed - installed / 8);
}

std::uint64_t default_pattern_memory() {
    return platform::installed_memory_bytes() / 2;
}

} // namespace lifebreak
