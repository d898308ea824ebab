#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace lifebreak {

/// One file of a bot.
struct SourceFile {
    /// Its path from the bot's folder, with forward slashes.
    std::string name;
    std::string text;

    bool operator==(const SourceFile&) const = default;
};

/// The name of the file that `importer` means by `specifier`. Empty unless that is a relative path which stays in the
/// bot's folder all the way.
[[nodiscard]] inline std::optional<std::string> imported_name(std::string_view importer, std::string_view specifier) {
    if ((!specifier.starts_with("./") && !specifier.starts_with("../")) ||
        specifier.find_first_of("\\:") != std::string_view::npos) {
        return std::nullopt;
    }
    const auto folder_of = [](std::string_view path) { return std::string{path.substr(0, path.rfind('/') + 1)}; };
    std::string name = folder_of(importer);
    while (!specifier.empty()) {
        const std::string_view part = specifier.substr(0, std::min(specifier.find('/'), specifier.size() - 1) + 1);
        specifier.remove_prefix(part.size());
        if (part == "../" || part == "..") {
            if (name.empty()) {
                return std::nullopt;
            }
            name.pop_back();
            name = folder_of(name);
        } else if (part != "./" && part != "/") {
            name += part;
        }
    }
    return name;
}

} // namespace lifebreak
