#include "patterns/golly_folders.hpp"

#include "platform/folders.hpp"
#include "platform/programs.hpp"

namespace lifebreak {

std::vector<std::filesystem::path> golly_rule_folders() {
    std::vector<std::filesystem::path> folders;
    for (const char* name : {"golly", "bgolly"}) {
        for (const std::filesystem::path& program : platform::files_on_search_path(name)) {
            std::error_code missing;
            const std::filesystem::path home = std::filesystem::canonical(program, missing).parent_path();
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
    const auto folder = platform::folder_of_program("Golly");
    return folder ? std::optional{*folder / "Rules"} : std::nullopt;
}

} // namespace lifebreak
