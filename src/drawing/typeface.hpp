#pragma once

#include <string_view>

namespace lifebreak {

enum class FontWeight { regular, bold };

/// The bytes of a font file that is built into the program, so that text looks the same on every machine.
[[nodiscard]] std::string_view font_file(FontWeight weight);

} // namespace lifebreak
