#include "support/writable.hpp"

#include "platform/files.hpp"
#include "support/streams.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

void check_writable(const std::filesystem::path& path) {
    const auto refuse = [&](std::string_view cause) {
        throw InputError(printable(fmt::format("cannot write {}: {}", path.string(), cause)));
    };
    namespace fs = std::filesystem;
    std::error_code unknown;
    const fs::path target = platform::link_target(path);
    if (target.empty()) {
        refuse("its links lead nowhere");
    }
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    if (!fs::is_directory(folder, unknown)) {
        refuse(fmt::format("there is no folder {}", folder.string()));
    }
    if (fs::is_directory(path, unknown)) {
        refuse("it is a folder");
    }
    std::error_code refusal = platform::check_write_access(path);
    if (refusal == std::errc::no_such_file_or_directory) {
        refusal = platform::check_write_access(folder);
    }
    if (refusal) {
        refuse(refusal.message());
    }
    // A file is replaced by a new one beside it.
    if (fs::is_regular_file(path, unknown) && platform::check_write_access(folder)) {
        refuse("its folder cannot be written");
    }
    check_not_refused_stream(path);
}

} // namespace lifebreak
