#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lifebreak::platform {

struct FileKind {
    std::string description;
    /// With its dot.
    std::string extension;
};

struct FileRequest {
    std::string title;
    /// The folder to start in, and for saving the name to offer.
    std::filesystem::path suggestion;
    /// What a file may be saved as. Without any, the file is to be opened.
    std::vector<FileKind> saved_kinds;
};

/// Waits for the user's choice, which is empty if they cancel. It asks before a file is replaced. Only the window's
/// thread may call it.
using FileChooser = std::function<std::optional<std::filesystem::path>(const FileRequest&)>;

/// The system's own file dialog. Null on a system that has none that all desktops share.
[[nodiscard]] FileChooser system_file_chooser();

} // namespace lifebreak::platform
