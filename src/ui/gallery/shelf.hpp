#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace lifebreak {

/// Things that the user keeps: pattern files in a folder of Lifebreak's, which they may also fill by hand.
class Shelf {
public:
    [[nodiscard]] static Shelf of_stamps() { return {"stamps", "Stamp"}; }
    [[nodiscard]] static Shelf of_rules() { return {"saved rules", "Rule"}; }

    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    /// Never replaces another file. An empty name becomes the first that is free, as in "Stamp 2". Returns the file.
    std::filesystem::path add(std::string_view name, std::string_view rle) const;
    /// Moves the file to the folder "removed" on the shelf, and returns that folder.
    std::filesystem::path remove(const std::filesystem::path& file) const;

private:
    Shelf(std::string_view folder, std::string_view noun);

    std::filesystem::path folder_;
    std::string_view noun_;
};

/// Those that are not hidden, in the order of their names. None if the folder cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> visible_files(const std::filesystem::path& folder);

} // namespace lifebreak
