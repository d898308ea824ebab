#include "ui/screenshot.hpp"

#include "patterns/png.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <cstdlib>

namespace lifebreak {

std::filesystem::path save_screenshot(Size size, std::span<const std::uint8_t> rgb) {
    namespace fs = std::filesystem;
    if (rgb.empty()) {
        throw RunError("this display's driver cannot take screenshots; saving the world as .png works anywhere");
    }
    const char* home = std::getenv("HOME");
    fs::path folder = home != nullptr ? home : ".";
    std::error_code unknown;
    if (fs::is_directory(folder / "Pictures", unknown)) {
        folder /= "Pictures";
    }
    fs::path file;
    for (int number = 1; file.empty() || fs::exists(file, unknown); ++number) {
        file = folder / fmt::format("lifebreak-{:03}.png", number);
    }
    save_png(file, size, rgb);
    return file;
}

} // namespace lifebreak
