#pragma once

#include <span>
#include <string_view>

namespace lifebreak {

struct EmbeddedFile {
    std::string_view path;
    std::string_view contents;
};

/// Everything under shaders/ and assets/, sorted by path, as in "shaders/step.comp".
[[nodiscard]] std::span<const EmbeddedFile> embedded_files();

/// The contents of one of those files. A wrong path is a bug, so it throws std::logic_error.
[[nodiscard]] std::string_view embedded_file(std::string_view path);

} // namespace lifebreak
