#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak::platform {

/// The files in the PATH's folders that are named as this system names such a program, in the PATH's order.
[[nodiscard]] std::vector<std::filesystem::path> files_on_search_path(std::string_view program);

/// The first of them that can be run.
[[nodiscard]] std::optional<std::filesystem::path> find_program(std::string_view name);

/// What Python 3 is usually called on this system.
[[nodiscard]] std::string_view python_command();

/// The word as it is typed into this system's shell: sh, or the Command Prompt.
[[nodiscard]] std::string as_shell_word(const std::string& word);

} // namespace lifebreak::platform
