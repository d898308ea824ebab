#include "patterns/golly_folders.hpp"

#include "platform/folders.hpp"
#include "support/text.hpp"

#include <cstdlib>

namespace lifebreak {

std::vector<std::filesystem::path> golly_rule_folders() {
    std::vector<std::filesystem::path> folders;
    const char* path = std::getenv("PATH");
    for (const std::filesystem::path folder : split(path == nullptr ? "" : path, ':')) {
        for (const char* program : {"golly", "bgolly"}) {
            std::error_code missing;
            const std::filesystem::path home = std::filesystem::canonical(folder / program, missing).parent_path();
            if (!missing) {
                // Golly's own archive keeps everything in one folder, and a system's package spreads it out.
                folders.insert(folders.end(), {home / "Rules", home.parent_path() / "share/golly/Rules"});
            }
        }
    }
    folders.insert(folders.end(), {"/usr/local/share/golly/Rules", "/usr/share/golly/Rules"});
    return folders;
}

std::optional<std::filesystem::path> golly_user_rule_folder() {
    const auto home = platform::home_folder();
    return home ? std::optional{*home / ".golly/Rules"} : std::nullopt;
}

} // namespace lifebreak
