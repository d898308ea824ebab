#pragma once

#include <lifebreak/error.hpp>

#include <filesystem>
#include <string_view>

namespace lifebreak {

/// Whether it is a pipe, a device or the like, which may keep whoever opens it waiting for ever.
[[nodiscard]] bool is_stream(const std::filesystem::path& path);

/// Standard output could not be written, as when its disk is full or its terminal has gone.
class OutputLost : public RunError {
public:
    using RunError::RunError;
};

/// Writes at once, or throws OutputLost. A terminal gets control characters spelled out, since they may be a user's.
void write_to_standard_output(std::string_view text);

/// From now on no stream may be read or written. It is for a window, which has to keep answering.
void refuse_streams();
/// Throws an InputError if it is a stream and those are refused.
void check_not_refused_stream(const std::filesystem::path& path);

} // namespace lifebreak
