#pragma once

#include "platform/handle.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

namespace lifebreak {

/// The name of the explorer's copies.
constexpr std::string_view drawing_copy_name = "drawing.world";

/// A file of unsaved work, which outlasts a window that is killed. Each lies in a folder of its
/// own, and the lock on that folder tells other windows that it is in use.
class RecoveryCopy {
public:
    /// Makes a new folder in `root`.
    RecoveryCopy(const std::filesystem::path& root, std::string_view name);
    /// The latest copy in `root` that no running window has. All the copies there must have that name.
    [[nodiscard]] static std::optional<RecoveryCopy> claim_abandoned(const std::filesystem::path& root,
                                                                     std::string_view name);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    void discard() const;

private:
    RecoveryCopy(std::filesystem::path file, platform::Handle lock) : file_{std::move(file)}, lock_{std::move(lock)} {}

    std::filesystem::path file_;
    platform::Handle lock_;
};

} // namespace lifebreak
