#include "platform/folders.hpp"

#include "platform/windows/system.hpp"

#include <shlobj.h>

namespace lifebreak::platform {
namespace {

std::optional<std::filesystem::path> folder_in(const wchar_t* variable) {
    const std::filesystem::path folder = environment_variable(variable);
    return folder.is_absolute() ? std::optional{folder} : std::nullopt;
}

} // namespace

std::optional<std::filesystem::path> home_folder() {
    return folder_in(L"USERPROFILE");
}

// The system is asked, since OneDrive often moves these out of the home folder.
std::optional<std::filesystem::path> personal_folder(std::string_view name) {
    wchar_t* text = nullptr;
    std::optional<std::filesystem::path> folder;
    if (SUCCEEDED(
            SHGetKnownFolderPath(name == "Pictures" ? FOLDERID_Pictures : FOLDERID_Documents, 0, nullptr, &text))) {
        folder = text;
    }
    CoTaskMemFree(text);
    return folder;
}

std::optional<std::filesystem::path> folder_of_program(std::string_view name) {
    const auto roaming = config_folder();
    return roaming ? std::optional{*roaming / name} : std::nullopt;
}

std::optional<std::filesystem::path> config_folder() {
    return folder_in(L"APPDATA");
}

// Rescued worlds can be huge, so they do not follow the user from machine to machine as settings do.
std::optional<std::filesystem::path> data_folder() {
    return folder_in(L"LOCALAPPDATA");
}

std::optional<std::filesystem::path> cache_folder() {
    const auto local = data_folder();
    return local ? std::optional{*local / "cache"} : std::nullopt;
}

} // namespace lifebreak::platform
