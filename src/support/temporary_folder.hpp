#pragma once

#include <filesystem>

namespace lifebreak {

/// A new hidden folder, which is removed with all that it holds when this object ends.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const std::filesystem::path& parent);
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace lifebreak
