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

} // namespace lifebreak
