#include "support/embedded.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace lifebreak {

std::string_view embedded_file(std::string_view path) {
    const auto files = embedded_files();
    const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
    if (found == files.end()) {
        throw std::logic_error(fmt::format("{} is not built into the program", path));
    }
    return found->contents;
}

} // namespace lifebreak
