#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// What tests do in another way on each system.
namespace lifebreak {

/// Makes a folder with a new name among the temporary files.
[[nodiscard]] std::filesystem::path make_temporary_folder();

/// The variables that say where the user's programs keep their settings and their data.
[[nodiscard]] std::string config_folder_variable();
[[nodiscard]] std::string data_folder_variable();
void set_variable(const std::string& name, const std::string& value);

/// Calls `read` with the name of a pipe that holds the bytes and then ends.
void with_pipe_of(std::string_view bytes, const std::function<void(const std::string& path)>& read);

/// How much this process has allocated and not yet freed.
[[nodiscard]] std::size_t heap_bytes_in_use();

/// Patterns for the names of the tests that need something of another system.
[[nodiscard]] std::vector<std::string> tests_for_other_systems();

} // namespace lifebreak
