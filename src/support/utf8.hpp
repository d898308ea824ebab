#pragma once

#include <algorithm>
#include <string_view>

// These are inline, since the program that a bot runs in links none of this module.
namespace lifebreak {

/// UTF-8 writes a character as one byte and then up to this many that continue it.
constexpr std::size_t most_continuing_bytes = 3;

[[nodiscard]] constexpr bool continues_character(std::string_view text, std::size_t at) {
    return at < text.size() && (text[at] & 0xc0) == 0x80;
}

/// The longest start of UTF-8 `text` that has at most `bytes` and does not end in the middle of a character.
[[nodiscard]] constexpr std::string_view whole_characters(std::string_view text, std::size_t bytes) {
    for (std::size_t back = 0; back <= std::min(bytes, most_continuing_bytes); ++back) {
        if (!continues_character(text, bytes - back)) {
            return text.substr(0, bytes - back);
        }
    }
    return text.substr(0, bytes);
}

/// All the bytes of the character that `text` starts with.
[[nodiscard]] constexpr std::string_view first_character(std::string_view text) {
    std::size_t bytes = 1;
    while (bytes <= most_continuing_bytes && continues_character(text, bytes)) {
        ++bytes;
    }
    return text.substr(0, bytes);
}

} // namespace lifebreak
