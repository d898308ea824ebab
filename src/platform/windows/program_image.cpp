#include "platform/child_process.hpp"

#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "platform/windows/system.hpp"

#include <fmt/format.h>

namespace lifebreak::platform {
namespace {

namespace fs = std::filesystem;

/// Opens the file if it has just those bytes. Nobody can change or remove it while it is open.
Handle hold_if_same(const fs::path& path, std::string_view bytes) {
    Handle file = owning(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
    std::string found(bytes.size() + 1, '\0');
    DWORD count = 0;
    const bool same =
        file.is_open() &&
        ReadFile(native(file), found.data(), static_cast<DWORD>(found.size()), &count, nullptr) != FALSE &&
        std::string_view{found.data(), count} == bytes;
    return same ? std::move(file) : Handle{};
}

std::error_code write_whole(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    const fs::path draft = fs::path{path}.replace_extension(std::to_string(process_id()));
    OutputFile file;
    std::error_code error = file.create(draft);
    error = error ? error : file.write(bytes);
    file.close();
    error = error ? error : replace_file(draft, path);
    fs::remove(draft, ignored);
    return error;
}

} // namespace

// Windows starts programs from files only. One file serves every run, so that a virus scanner studies it only once.
ProgramImage::ProgramImage(std::string name, std::string_view bytes) : name_{std::move(name)} {
    const std::optional<fs::path> cache = cache_folder();
    path_ = (cache ? *cache : fs::temp_directory_path()) / "lifebreak" /
            fmt::format("{}-{:016x}.exe", name_, std::hash<std::string_view>{}(bytes));
    file_ = hold_if_same(path_, bytes);
    if (!file_.is_open()) {
        // Writing also fails if another copy of this program has just done it.
        const std::error_code error = write_whole(path_, bytes);
        file_ = hold_if_same(path_, bytes);
        if (!file_.is_open()) {
            throw std::system_error(error ? error : std::make_error_code(std::errc::permission_denied));
        }
    }
}

} // namespace lifebreak::platform
