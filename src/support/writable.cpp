#include "support/writable.hpp"

#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>

namespace lifebreak {

void check_writable(const std::filesystem::path& path) {
    if (::access(path.c_str(), W_OK) != 0 && errno != ENOENT) {
        const std::string cause = std::generic_category().message(errno);
        throw InputError(fmt::format("cannot write {}: {}", path.string(), cause));
    }
    // Opening a pipe and closing it again would tell its reader that the file has ended.
    if (std::error_code absent; std::filesystem::is_fifo(path, absent)) {
        return;
    }
    try {
        const SavedFile discarded{path};
    } catch (const RunError& error) {
        throw InputError(error.what());
    }
}

} // namespace lifebreak
