#pragma once

#include "platform/handle.hpp"

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace lifebreak::platform {

/// A file that is written without a buffer. Child processes do not inherit it.
class OutputFile {
public:
    /// Fails if the file exists. It gets the permissions of `model` if there is such a file, and otherwise those that
    /// the user's new files usually do.
    [[nodiscard]] std::error_code create(const std::filesystem::path& path, const std::filesystem::path& model = {});
    /// Opens a pipe or a device.
    [[nodiscard]] std::error_code open_stream(const std::filesystem::path& path);
    /// Opens a file that exists, so that every write goes to its end.
    [[nodiscard]] std::error_code open_to_append(const std::filesystem::path& path);

    [[nodiscard]] std::error_code write(std::string_view bytes) const;
    /// Writes in one step, so that what several threads append does not mix.
    [[nodiscard]] std::error_code write_at_once(std::string_view bytes) const;
    /// Waits until what was written is on the disk.
    [[nodiscard]] std::error_code sync() const;
    void close() { handle_ = {}; }

private:
    Handle handle_;
};

/// Opens a file as bytes, for this process and not its children. If it fails it returns null and sets `errno`.
[[nodiscard]] std::FILE* open_to_read(const std::filesystem::path& path);

/// Moves to that byte of a file of any size.
void seek_to(std::FILE* file, std::uint64_t offset);
void seek_to_end(std::FILE* file);
[[nodiscard]] std::int64_t position_in(std::FILE* file);

// With mingw, std::filesystem sees no links, and no times finer than a second.
[[nodiscard]] bool is_link(const std::filesystem::path& path);
/// The absolute path with every link followed. Empty if there is no such file.
[[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& path);
/// What writing to `path` would change: the end of its links, even if there is no file yet. That is `path` itself if
/// it is no link, and empty if the links lead nowhere, as in a circle.
[[nodiscard]] std::filesystem::path link_target(const std::filesystem::path& path);
/// The earliest possible time if there is no such file.
[[nodiscard]] std::filesystem::file_time_type time_written(const std::filesystem::path& path);

/// `text` with an underscore for whatever a file's name cannot have on this system.
[[nodiscard]] std::string as_file_name(std::string text);

/// Gives `file` the name `target` in one step, so that whatever had that name is either whole or replaced.
[[nodiscard]] std::error_code replace_file(const std::filesystem::path& file, const std::filesystem::path& target);

/// Why the user may not write to that file or folder, or no error if they may. It opens no pipe.
[[nodiscard]] std::error_code check_write_access(const std::filesystem::path& path);

/// Locks a file or folder until the handle is closed or the process ends. Empty if someone else holds the lock.
/// A file system that has no locks grants every request, with a handle that is not open.
[[nodiscard]] std::optional<Handle> lock_path(const std::filesystem::path& path);

/// The size that no file of this process may pass, if it was given one.
[[nodiscard]] std::optional<std::uint64_t> file_size_limit();

/// Lets this process have that many files and pipes open, or as many as the system allows if that is fewer.
void raise_open_file_limit(int count);

} // namespace lifebreak::platform
