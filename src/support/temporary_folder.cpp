#include "support/temporary_folder.hpp"

#include <fmt/format.h>

#include <random>

namespace lifebreak {

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent) {
    do {
        path_ = parent / fmt::format(".lifebreak-{:08x}.tmp", std::random_device{}());
    } while (!std::filesystem::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace lifebreak
