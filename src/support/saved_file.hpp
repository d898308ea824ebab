#pragma once

#include "platform/files.hpp"

#include <filesystem>
#include <string_view>

namespace lifebreak {

/// Writes a file under a temporary name and renames it at the end, so that a failure never damages the old file.
/// Every failure is a RunError that names the file.
class SavedFile {
public:
    explicit SavedFile(const std::filesystem::path& path);
    SavedFile(const SavedFile&) = delete;
    SavedFile& operator=(const SavedFile&) = delete;
    /// Without a commit, discards what was written.
    ~SavedFile();

    /// Not buffered: pass large pieces.
    void write(std::string_view bytes);
    /// Where the bytes go until the commit, for another program to write them.
    [[nodiscard]] const std::filesystem::path& path_in_use() const { return temporary_.empty() ? path_ : temporary_; }
    void commit();

private:
    void check(std::error_code error) const;

    std::filesystem::path path_;
    std::filesystem::path temporary_;
    platform::OutputFile file_;
};

void save_file(const std::filesystem::path& path, std::string_view contents);

} // namespace lifebreak
