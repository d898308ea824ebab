#include "testing/pictures/decoding.hpp"

#include <gif_lib.h>
#include <png.h>

#include <memory>
#include <stdexcept>

namespace lifebreak {

Grid DecodedFrame::cells_of(std::uint32_t colour, std::int64_t scale) const {
    Grid cells{{size.width / scale, size.height / scale}};
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        for (std::int64_t x = 0; x < cells.size().width; ++x) {
            cells.set({x, y}, at({x * scale + scale / 2, y * scale + scale / 2}) == colour ? 1 : 0);
        }
    }
    return cells;
}

DecodedGif decode_gif(const std::filesystem::path& path) {
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif{DGifOpenFileName(path.string().c_str(), nullptr)};
    if (!gif || DGifSlurp(gif.get()) != GIF_OK) {
        throw std::runtime_error("cannot decode " + path.string());
    }
    DecodedGif decoded;
    DecodedFrame screen{{gif->SWidth, gif->SHeight}};
    screen.pixels.resize(screen.size.area());
    for (int index = 0; index < gif->ImageCount; ++index) {
        const SavedImage& image = gif->SavedImages[index];
        const GifImageDesc& box = image.ImageDesc;
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), index, &control);
        for (int pixel = 0; pixel < box.Width * box.Height; ++pixel) {
            if (image.RasterBits[pixel] == control.TransparentColor) {
                continue;
            }
            const GifColorType colour = box.ColorMap->Colors[image.RasterBits[pixel]];
            screen.pixels.at((box.Top + pixel / box.Width) * screen.size.width + box.Left + pixel % box.Width) =
                colour.Red << 16 | colour.Green << 8 | colour.Blue;
        }
        decoded.frames.push_back(screen);
        decoded.hundredths_of_a_second += control.DelayTime;
    }
    return decoded;
}

DecodedFrame decode_png(const std::filesystem::path& path) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const bool begun = png_image_begin_read_from_file(&image, path.string().c_str()) != 0;
    image.format = PNG_FORMAT_RGB;
    std::vector<png_byte> bytes(std::size_t{3} * image.width * image.height);
    if (!begun || png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr) == 0) {
        throw std::runtime_error("cannot decode " + path.string());
    }
    DecodedFrame frame{{image.width, image.height}};
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        frame.pixels.push_back(bytes[first] << 16 | bytes[first + 1] << 8 | bytes[first + 2]);
    }
    return frame;
}

} // namespace lifebreak
