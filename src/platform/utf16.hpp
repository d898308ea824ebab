#pragma once

#include <string>

namespace lifebreak::platform {

struct ConvertedText {
    std::string utf8;
    /// How much of the input was converted. It is less than all of it if the next character is damaged.
    std::size_t bytes_read = 0;
};

/// Converts UTF-16 that begins with a byte order mark.
[[nodiscard]] ConvertedText convert_utf16(std::string utf16);

} // namespace lifebreak::platform
