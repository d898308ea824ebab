#pragma once

#include "platform/files.hpp"
#include "support/temporary.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

namespace lifebreak {

/// Writes a file under a temporary name and renames it at the end, so that a failure never damages the old file.
/// Without a commit, what was written is discarded. Every failure is a RunError that names the file.
class SavedFile {
public:
    explicit SavedFile(const std::filesystem::path& path);

    /// Not buffered: pass large pieces.
    void write(std::string_view bytes);
    /// Where the bytes go until the commit, for another program to write them.
    [[nodiscard]] const std::filesystem::path& path_in_use() const { return temporary_ ? temporary_->path() : path_; }
    void commit();

private:
    void check(std::error_code error) const;

    std::filesystem::path path_;
    std::optional<Temporary> temporary_;
    /// It is closed before the temporary is removed.
    platform::OutputFile file_;
};

void save_file(const std::filesystem::path& path, std::string_view contents);

} // namespace lifebreak
