#pragma once

#include <filesystem>
#include <optional>
#include <tuple>

namespace lifebreak {

struct SystemFont {
    std::filesystem::path file;
    /// Which of the file's fonts it is.
    int index = 0;

    bool operator<(const SystemFont& other) const { return std::tie(file, index) < std::tie(other.file, other.index); }
};

/// The sans-serif font that the desktop would draw the character with, among those with plain TrueType or CFF outlines.
[[nodiscard]] std::optional<SystemFont> system_font_with(char32_t character);

} // namespace lifebreak
