#include "support/streams.hpp"

#include "platform/terminal.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cerrno>
#include <cstdio>

namespace lifebreak {
namespace {

std::atomic<bool> streams_are_refused = false;

} // namespace

bool is_stream(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::is_other(path, absent);
}

void write_to_standard_output(std::string_view text) {
    const std::string bytes = platform::standard_output_is_terminal() ? printable(text) : std::string{text};
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        throw OutputLost(fmt::format("cannot write to standard output: {}", std::generic_category().message(errno)));
    }
}

void refuse_streams() {
    streams_are_refused = true;
}

void check_not_refused_stream(const std::filesystem::path& path) {
    if (streams_are_refused && (path == "-" || is_stream(path))) {
        throw InputError(
            fmt::format("{} is a pipe or a device, and the window takes only files", printable(path.string())));
    }
}

} // namespace lifebreak
