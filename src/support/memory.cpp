#include "support/memory.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <unistd.h>

namespace lifebreak {

void require_memory(std::string_view what, std::uint64_t needed, std::string_view place, std::uint64_t available) {
    if (needed > available) {
        throw RunError(fmt::format("{} is too large: it needs {}, and {} has {} available. Choose a smaller size.",
                                   what, describe_bytes(needed), place, describe_bytes(available)));
    }
}

void require_host_memory(std::string_view what, std::uint64_t needed) {
    const auto installed = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGE_SIZE));
    // The rest of the system keeps an eighth.
    require_memory(what, needed, "this machine", installed - installed / 8);
}

} // namespace lifebreak
