#pragma once

#include "support/csv.hpp"
#include "json/fields.hpp"

#include <string>
#include <string_view>
#include <vector>

// Everything that the commands print. No text that passes through here can command the terminal.
namespace lifebreak {

/// A line on standard output. Throws a RunError if it cannot be written.
void print_result(std::string_view text);
void print_json(const Json& object);
/// Columns line up on the left.
[[nodiscard]] std::string aligned(const Table& rows);

/// A line on standard error, after the program's name.
void print_message(std::string_view text);
void print_warnings(const std::vector<std::string>& warnings);

} // namespace lifebreak
