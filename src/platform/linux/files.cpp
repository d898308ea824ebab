#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace lifebreak::platform {
namespace {

std::error_code errno_unless(bool succeeded) {
    return succeeded ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

std::error_code open_for_writing(Handle& handle, const std::filesystem::path& path, int flags, mode_t mode = 0) {
    const int number = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, mode);
    if (number >= 0) {
        handle = Handle{number};
    }
    return errno_unless(number >= 0);
}

} // namespace

std::error_code OutputFile::create(const std::filesystem::path& path,
                                   std::optional<std::filesystem::perms> permissions) {
    const mode_t mode = permissions ? static_cast<mode_t>(*permissions) : mode_t{0666};
    const std::error_code error = open_for_writing(handle_, path, O_CREAT | O_EXCL, mode);
    if (!error && permissions) {
        // The umask may have taken some of them away.
        ::fchmod(handle_.get(), mode);
    }
    return error;
}

std::error_code OutputFile::open_stream(const std::filesystem::path& path) {
    return open_for_writing(handle_, path, 0);
}

std::error_code OutputFile::open_to_append(const std::filesystem::path& path) {
    return open_for_writing(handle_, path, O_APPEND);
}

std::error_code OutputFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(handle_.get(), bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            return {errno, std::generic_category()};
        }
    }
    return {};
}

std::error_code OutputFile::write_at_once(std::string_view bytes) const {
    // A short write sets no error, and means that the disk is full.
    errno = ENOSPC;
    return errno_unless(::write(handle_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

std::error_code OutputFile::sync() const {
    return errno_unless(::fsync(handle_.get()) == 0);
}

std::FILE* open_to_read(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "rbe");
}

std::error_code check_write_access(const std::filesystem::path& path) {
    return errno_unless(::access(path.c_str(), W_OK) == 0);
}

std::optional<Handle> lock_folder(const std::filesystem::path& folder) {
    Handle lock{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    return lock;
}

void raise_open_file_limit(int count) {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::clamp<rlim_t>(count, limit.rlim_cur, limit.rlim_max);
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace lifebreak::platform
