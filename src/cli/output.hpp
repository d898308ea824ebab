#pragma once

#include "support/csv.hpp"
#include "json/fields.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Everything that the commands print. No text that passes through here can command the terminal.
namespace lifebreak {

/// A line on standard output. Throws OutputLost if it cannot be written.
void print_result(std::string_view text);
void print_json(const Json& object);
/// Columns line up on the left.
[[nodiscard]] std::string aligned(const Table& rows);

/// A line on standard error, after the program's name.
void print_message(std::string_view text);
void print_warnings(const std::vector<std::string>& warnings);

/// Saves first, because standard output may be a pipe that has closed. The result is printed even if saving fails.
void save_then_print(const std::function<void()>& save, const std::function<void()>& print);

/// After an interruption, prints the message and throws Interrupted. Call it once everything is saved and printed.
void end_if_interrupted(std::string_view message);

} // namespace lifebreak
