#include "recording/frame_writer.hpp"
#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <png.h>

#include <vector>

namespace lifebreak {
namespace {

[[noreturn]] void fail_png(png_structp /*png*/, png_const_charp cause) {
    throw RunError(fmt::format("cannot make a PNG picture: {}", cause));
}

struct PngState {
    PngState() = default;
    PngState(const PngState&) = delete;
    PngState& operator=(const PngState&) = delete;
    ~PngState() { png_destroy_write_struct(&png, &info); }

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail_png, nullptr);
    png_infop info = png_create_info_struct(png);
};

class PngWriter final : public FrameWriter {
public:
    PngWriter(const std::filesystem::path& path, Size size) : file_{path}, row_(3 * size.width) {
        if (state_.info == nullptr) {
            throw std::bad_alloc{};
        }
        const auto take = [](png_structp png, png_bytep bytes, std::size_t count) {
            static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
        };
        png_set_write_fn(state_.png, &unwritten_, take, [](png_structp) {});
        png_set_IHDR(state_.png, state_.info, static_cast<png_uint_32>(size.width),
                     static_cast<png_uint_32>(size.height), 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Row filters suit photographs, and a deep search for matches takes minutes on a poster of soup.
        png_set_filter(state_.png, 0, PNG_FILTER_NONE);
        png_set_compression_level(state_.png, size.area() > 1 << 22 ? 2 : 6);
        png_write_info(state_.png, state_.info);
    }

    void add_row(std::span<const Rgb> row) override {
        png_bytep byte = row_.data();
        for (const Rgb pixel : row) {
            *byte++ = static_cast<png_byte>(pixel >> 16);
            *byte++ = static_cast<png_byte>(pixel >> 8);
            *byte++ = static_cast<png_byte>(pixel);
        }
        png_write_row(state_.png, row_.data());
        file_.write(std::exchange(unwritten_, {}));
    }

    void finish() override {
        png_write_end(state_.png, nullptr);
        file_.write(unwritten_);
        file_.commit();
    }

private:
    SavedFile file_;
    std::vector<png_byte> row_;
    std::string unwritten_;
    PngState state_;
};

} // namespace

std::unique_ptr<FrameWriter> make_png_writer(const std::filesystem::path& path, Size size) {
    return std::make_unique<PngWriter>(path, size);
}

} // namespace lifebreak
