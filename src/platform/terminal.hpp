#pragma once

#include <optional>

namespace lifebreak::platform {

/// Whether standard input is a regular file, rather than a pipe or a terminal.
[[nodiscard]] bool standard_input_is_file();

[[nodiscard]] bool standard_output_is_terminal();

/// The width of the terminal that standard error goes to: 0 if it does not know its own, and empty if there is none.
[[nodiscard]] std::optional<int> standard_error_columns();

} // namespace lifebreak::platform
