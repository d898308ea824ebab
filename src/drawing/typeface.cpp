#include "drawing/typeface.hpp"

#include "support/embedded.hpp"

namespace lifebreak {

/// The regular font, then the bold one. CMakeLists.txt generates the definition.
std::span<const EmbeddedFile> embedded_fonts();

std::string_view font_file(FontWeight weight) {
    return embedded_fonts()[weight == FontWeight::bold ? 1 : 0].contents;
}

} // namespace lifebreak
