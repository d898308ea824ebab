#pragma once

#include <string>
#include <vector>

namespace lifebreak {

using Table = std::vector<std::vector<std::string>>;

/// RFC 4180, without a final line break. A field that a spreadsheet would run as a formula gets a leading apostrophe.
[[nodiscard]] std::string as_csv(const Table& rows);

} // namespace lifebreak
