#pragma once

#include "json/fields.hpp"

namespace lifebreak {

/// Parses a stored file. Throws an InputError with the cause alone, as in "it is cut short". Text that is nested more
/// deeply or packed more densely than any of Lifebreak's files is refused before memory is taken for it.
[[nodiscard]] ParsedJson parse_json(std::string_view text);

} // namespace lifebreak
