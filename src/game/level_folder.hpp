#pragma once

#include "game/level.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace lifebreak {

struct SavedLevel {
    Level level;
    std::filesystem::path file;
};

/// The folder of a person's own levels.
class LevelFolder {
public:
    /// `skip` is given the error of each file that cannot be read.
    LevelFolder(std::filesystem::path folder, const std::function<void(const std::string&)>& skip);

    [[nodiscard]] const std::vector<SavedLevel>& levels() const { return levels_; }
    /// Null if the level is not one of them.
    [[nodiscard]] const SavedLevel* find(const Level& level) const;
    /// `name`, with a number after it if a built-in level or one in another file than `own` has that name.
    [[nodiscard]] std::string unused_name(const std::string& name, const std::filesystem::path& own = {}) const;

    /// Saves the level in place of that file, or as a new one if the path is empty. Its name is made an unused one.
    SavedLevel save(Level level, const std::filesystem::path& replacing);
    /// The file moves to the subfolder "deleted". Returns its new path.
    std::filesystem::path remove(const std::filesystem::path& file);

private:
    std::filesystem::path folder_;
    std::vector<SavedLevel> levels_;
};

/// A file's name for any title, without an extension.
[[nodiscard]] std::string file_stem_for(std::string_view title);

} // namespace lifebreak
