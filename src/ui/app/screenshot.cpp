#include "ui/app/screenshot.hpp"

#include "patterns/png.hpp"
#include "platform/folders.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

std::filesystem::path save_screenshot(Size size, std::span<const std::uint8_t> rgb) {
    namespace fs = std::filesystem;
    if (rgb.empty()) {
        throw RunError("this display's driver cannot take screenshots; saving the world as .png works anywhere");
    }
    fs::path folder = platform::home_folder().value_or(".");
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
