#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace lifebreak::platform {

[[nodiscard]] std::optional<std::filesystem::path> home_folder();
/// Where the user's "Pictures" or "Documents" would be. It need not exist.
[[nodiscard]] std::optional<std::filesystem::path> personal_folder(std::string_view name);
/// Where another program, such as "Golly", keeps the user's files if it follows the system's oldest custom.
[[nodiscard]] std::optional<std::filesystem::path> folder_of_program(std::string_view name);

// Where the user's programs keep each kind of file. Each is an absolute path, or empty if the user has no home.
[[nodiscard]] std::optional<std::filesystem::path> config_folder();
[[nodiscard]] std::optional<std::filesystem::path> data_folder();
[[nodiscard]] std::optional<std::filesystem::path> cache_folder();

} // namespace lifebreak::platform
