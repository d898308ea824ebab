#include "support/saved_file.hpp"

#include "support/streams.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

namespace fs = std::filesystem;

SavedFile::SavedFile(const fs::path& path) : path_{path} {
    check_not_refused_stream(path);
    if (std::error_code absent; is_stream(path) || fs::is_directory(path, absent)) {
        // Renaming would replace the pipe or device instead of feeding it.
        check(file_.open_stream(path));
        return;
    }
    const fs::path target = platform::link_target(path);
    if (target.empty()) {
        check(std::make_error_code(path.empty() ? std::errc::no_such_file_or_directory
                                                : std::errc::too_many_symbolic_link_levels));
    }
    path_ = target;
    temporary_.emplace(path_.parent_path(), [this](const fs::path& name) { check(file_.create(name, path_)); });
}

void SavedFile::write(std::string_view bytes) {
    check(file_.write(bytes));
}

void SavedFile::commit() {
    if (!temporary_) {
        return;
    }
    check(file_.sync());
    // Not every system can rename a file that is open.
    file_.close();
    check(platform::replace_file(temporary_->path(), path_));
    temporary_.reset();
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
