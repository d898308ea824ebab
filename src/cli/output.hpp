#pragma once

#include "json/fields.hpp"

#include <string>
#include <string_view>
#include <vector>

// Everything that the commands print. No text that passes through here can command the terminal.
namespace lifebreak {

using Table = std::vector<std::vector<std::string>>;

/// A line on standard output. Throws a RunError if it cannot be written.
void print_result(std::string_view text);
void print_json(const Json& object);
/// Columns line up on the left.
[[nodiscard]] std::string aligned(const Table& rows);
/// RFC 4180, without a final line break. A field that a spreadsheet would run as a formula gets a leading apostrophe.
[[nodiscard]] std::string as_csv(const Table& rows);

/// A line on standard error, after the program's name.
void print_message(std::string_view text);
void print_warnings(const std::vector<std::string>& warnings);

} // namespace lifebreak
