#pragma once

#include <filesystem>
#include <optional>

namespace lifebreak::platform {

[[nodiscard]] std::optional<std::filesystem::path> home_folder();

// Where the user's programs keep each kind of file. Each is an absolute path, or empty if the user has no home.
[[nodiscard]] std::optional<std::filesystem::path> config_folder();
[[nodiscard]] std::optional<std::filesystem::path> data_folder();
[[nodiscard]] std::optional<std::filesystem::path> cache_folder();

} // namespace lifebreak::platform
