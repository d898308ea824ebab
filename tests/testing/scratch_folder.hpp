#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lifebreak {

/// A new empty folder that is removed with its contents at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string operator/(std::string_view name) const {
        return (path_ / name).make_preferred().string();
    }

    /// Creates a file and returns its path.
    std::string write(std::string_view name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

[[nodiscard]] std::string contents_of(const std::filesystem::path& file);

} // namespace lifebreak
