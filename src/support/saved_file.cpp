#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <random>

namespace lifebreak {

namespace fs = std::filesystem;

SavedFile::SavedFile(const fs::path& path) : path_{path} {
    std::error_code absent;
    const fs::file_status old = fs::status(path, absent);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        // Renaming would replace the pipe or device instead of feeding it.
        check(file_.open_stream(path));
        return;
    }
    if (fs::exists(old) && platform::is_link(path)) {
        path_ = platform::real_path(path);
    }
    temporary_ = path_.parent_path() / fmt::format(".lifebreak-{:08x}.tmp", std::random_device{}());
    check(file_.create(temporary_, path_));
}

SavedFile::~SavedFile() {
    file_.close();
    if (std::error_code ignored; !temporary_.empty()) {
        fs::remove(temporary_, ignored);
    }
}

void SavedFile::write(std::string_view bytes) {
    check(file_.write(bytes));
}

void SavedFile::commit() {
    if (temporary_.empty()) {
        return;
    }
    check(file_.sync());
    // Not every system can rename a file that is open.
    file_.close();
    check(platform::replace_file(temporary_, path_));
    temporary_.clear();
}

void SavedFile::check(std::error_code error) const {
    if (error) {
        throw RunError(fmt::format("cannot write {}: {}", path_.string(), error.message()));
    }
}

void save_file(const fs::path& path, std::string_view contents) {
    SavedFile file{path};
    file.write(contents);
    file.commit();
}

} // namespace lifebreak
