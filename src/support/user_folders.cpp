#include "support/user_folders.hpp"

#include "platform/folders.hpp"

namespace lifebreak {

std::optional<std::filesystem::path> user_folder(UserFolder kind) {
    const auto shared = kind == UserFolder::config ? platform::config_folder()
                        : kind == UserFolder::data ? platform::data_folder()
                                                   : platform::cache_folder();
    return shared ? std::optional{*shared / "lifebreak"} : std::nullopt;
}

} // namespace lifebreak
