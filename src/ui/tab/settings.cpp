#include "ui/tab/settings.hpp"

#include <algorithm>

namespace lifebreak {

void Settings::remember_file(const std::string& path) {
    std::erase(recent_files, path);
    recent_files.insert(recent_files.begin(), path);
    recent_files.resize(std::min(recent_files.size(), recent_files_kept));
}

} // namespace lifebreak
