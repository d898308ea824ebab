#pragma once

#include "platform/handle.hpp"

#include <filesystem>
#include <functional>

namespace lifebreak {

/// A hidden file or folder that is removed when this object ends, with all that it holds. If the program is killed,
/// the next one that makes a Temporary in the same folder removes it.
class Temporary {
public:
    /// `create` makes it at the path that it is given, or throws.
    Temporary(const std::filesystem::path& parent, const std::function<void(const std::filesystem::path&)>& create);
    Temporary(const Temporary&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    ~Temporary();

    /// A `create` for a folder.
    static void make_folder(const std::filesystem::path& path) { std::filesystem::create_directory(path); }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    /// Tells other programs that it is in use.
    platform::Handle lock_;
};

/// For a program that is about to end without running destructors. No Temporary can be made or ended afterwards.
void remove_own_temporaries();

} // namespace lifebreak
