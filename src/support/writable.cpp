#include "support/writable.hpp"

#include "platform/files.hpp"
#include "support/saved_file.hpp"
#include "support/streams.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

void check_writable(const std::filesystem::path& path) {
    const std::error_code refusal = platform::check_write_access(path);
    if (refusal && refusal != std::errc::no_such_file_or_directory) {
        throw InputError(fmt::format("cannot write {}: {}", path.string(), refusal.message()));
    }
    check_not_refused_stream(path);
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
