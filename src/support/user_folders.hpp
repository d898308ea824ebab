#pragma once

#include <filesystem>
#include <optional>

namespace lifebreak {

enum class UserFolder {
    config, ///< settings
    data,   ///< what the user earned or made, such as scores
    cache,  ///< what can be worked out again
};

/// Lifebreak's own folder of that kind, which may not exist yet. Empty if the user has no home.
[[nodiscard]] std::optional<std::filesystem::path> user_folder(UserFolder kind);

/// The first of STEM-001.EXTENSION and so on that no file has, in that folder of the home folder if there is one, and
/// otherwise in the home folder.
[[nodiscard]] std::filesystem::path unused_home_file(std::string_view usual_folder, std::string_view stem,
                                                     std::string_view extension);

} // namespace lifebreak
