#include "ui/app/screenshot.hpp"

#include "patterns/png.hpp"
#include "support/user_folders.hpp"

#include <lifebreak/error.hpp>

namespace lifebreak {

std::filesystem::path save_screenshot(Size size, std::span<const std::uint8_t> rgb) {
    if (rgb.empty()) {
        throw RunError("this display's driver cannot take screenshots; saving the world as .png works anywhere");
    }
    std::filesystem::path file = unused_home_file("Pictures", "lifebreak", ".png");
    save_png(file, size, rgb);
    return file;
}

} // namespace lifebreak
