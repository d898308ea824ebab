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

std::error_code OutputFile::create(const std::filesystem::path& path, const std::filesystem::path& model) {
    struct stat old {};
    const bool has_model = ::stat(model.c_str(), &old) == 0;
    const mode_t mode = has_model ? old.st_mode & ALLPERMS : DEFFILEMODE;
    const std::error_code error = open_for_writing(handle_, path, O_CREAT | O_EXCL, mode);
    if (!error && has_model) {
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

void seek_to(std::FILE* file, std::uint64_t offset) {
    ::fseeko(file, static_cast<off_t>(offset), SEEK_SET);
}

void seek_to_end(std::FILE* file) {
    ::fseeko(file, 0, SEEK_END);
}

std::int64_t position_in(std::FILE* file) {
    return ::ftello(file);
}

bool is_link(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::is_symlink(path, absent);
}

std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::canonical(path, absent);
}

std::filesystem::path link_target(const std::filesystem::path& path) {
    // The kernel gives up after as many.
    constexpr int most_links = 40;
    std::filesystem::path target = path;
    for (int links = 0; links <= most_links; ++links) {
        std::error_code no_link;
        const std::filesystem::path next = std::filesystem::read_symlink(target, no_link);
        if (no_link) {
            return target;
        }
        target = target.parent_path() / next;
    }
    return {};
}

std::filesystem::file_time_type time_written(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::last_write_time(path, absent);
}

std::string as_file_name(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '/' || letter == '\\'; }, '_');
    return text;
}

std::error_code replace_file(const std::filesystem::path& file, const std::filesystem::path& target) {
    return errno_unless(::rename(file.c_str(), target.c_str()) == 0);
}

std::error_code check_write_access(const std::filesystem::path& path) {
    return errno_unless(::access(path.c_str(), W_OK) == 0);
}

std::optional<Handle> lock_path(const std::filesystem::path& path) {
    Handle lock{::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) {
        return lock;
    }
    return errno == EWOULDBLOCK ? std::nullopt : std::optional{Handle{}};
}

std::optional<std::uint64_t> file_size_limit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_FSIZE, &limit);
    return limit.rlim_cur == RLIM_INFINITY ? std::nullopt : std::optional<std::uint64_t>{limit.rlim_cur};
}

void raise_open_file_limit(int count) {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::clamp<rlim_t>(count, limit.rlim_cur, limit.rlim_max);
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace lifebreak::platform
