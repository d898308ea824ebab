#include "testing/scratch_folder.hpp"

#include "testing/system.hpp"

#include <fstream>
#include <sstream>

namespace lifebreak {

ScratchFolder::ScratchFolder() : path_{make_temporary_folder()} {}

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
