#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

namespace lifebreak {

namespace fs = std::filesystem;

SavedFile::SavedFile(const fs::path& path) : path_{path} {
    std::error_code absent;
    const fs::file_status old = fs::status(path, absent);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        // Renaming would replace the pipe or device instead of feeding it.
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
        if (fs::exists(old) && fs::is_symlink(path)) {
            path_ = fs::canonical(path);
        }
        temporary_ = path_.parent_path() / fmt::format(".lifebreak-{:08x}.tmp", std::random_device{}());
        const auto mode = fs::exists(old) ? static_cast<mode_t>(old.permissions()) : mode_t{0666};
        descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor_ >= 0 && fs::exists(old)) {
            // The umask is for new files.
            ::fchmod(descriptor_, mode);
        }
    }
    if (descriptor_ < 0) {
        fail();
    }
}

SavedFile::~SavedFile() {
    ::close(descriptor_);
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

void SavedFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void SavedFile::commit() {
    if (!temporary_.empty() && (::fsync(descriptor_) != 0 || ::rename(temporary_.c_str(), path_.c_str()) != 0)) {
        fail();
    }
    temporary_.clear();
}

void SavedFile::fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw RunError(fmt::format("cannot write {}: {}", path_.string(), cause));
}

void save_file(const fs::path& path, std::string_view contents) {
    SavedFile file{path};
    file.write(contents);
    file.commit();
}

} // namespace lifebreak
