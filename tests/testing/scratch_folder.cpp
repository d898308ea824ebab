#include "testing/scratch_folder.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace lifebreak {

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "lifebreak-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot create " + name);
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view contents) const {
    std::ofstream{path_ / name, std::ios::binary} << contents;
    return *this / name;
}

std::string contents_of(const std::filesystem::path& file) {
    const std::ifstream input{file, std::ios::binary};
    if (!input) {
        throw std::runtime_error("cannot read " + file.string());
    }
    std::ostringstream text;
    text << input.rdbuf();
    return text.str();
}

} // namespace lifebreak
