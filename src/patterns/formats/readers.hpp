#pragma once

#include "patterns/pattern_file.hpp"

namespace lifebreak {

[[nodiscard]] PatternFile read_rle(const std::shared_ptr<Source>& source);
[[nodiscard]] PatternFile read_plaintext(const std::shared_ptr<Source>& source);
[[nodiscard]] PatternFile read_life_105(const std::shared_ptr<Source>& source);
[[nodiscard]] PatternFile read_life_106(const std::shared_ptr<Source>& source);
[[nodiscard]] PatternFile read_mcell(const std::shared_ptr<Source>& source);
[[nodiscard]] PatternFile read_macrocell(const std::shared_ptr<Source>& source);

/// Whether a line starts as "x = 3, y = 3" does.
[[nodiscard]] bool is_rle_header(std::string_view line);

} // namespace lifebreak
