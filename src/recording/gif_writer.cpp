#include "recording/frame_writer.hpp"
#include "recording/indexed_colours.hpp"
#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace lifebreak {
namespace {

struct GifCloser {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
};

std::size_t runs_in(const std::vector<std::uint8_t>& pixels) {
    return std::transform_reduce(pixels.begin() + 1, pixels.end(), pixels.begin(), std::size_t{1}, std::plus{},
                                 std::not_equal_to{});
}

/// Each frame has a palette of its own, and holds only the box in which it differs from the one before.
class GifWriter final : public FrameWriter {
public:
    GifWriter(const std::filesystem::path& path, Size size, int frames_a_second)
        : file_{path}, size_{size}, frames_a_second_{frames_a_second}, pixels_(size.area(), no_colour),
          differs_(size.area()) {
        const auto take = [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
            return count;
        };
        gif_.reset(EGifOpen(&unwritten_, take, nullptr));
        if (!gif_) {
            throw std::bad_alloc{};
        }
        EGifSetGifVersion(gif_.get(), true);
        check(
            EGifPutScreenDesc(gif_.get(), static_cast<int>(size.width), static_cast<int>(size.height), 8, 0, nullptr));

        constexpr std::string_view looping = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), looping.size(), looping.data()));
        check(EGifPutExtensionBlock(gif_.get(), for_ever.size(), for_ever.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void add_row(std::span<const Rgb> row) override {
        const std::span old = std::span{pixels_}.subspan(y_ * size_.width, size_.width);
        std::ranges::transform(row, old, differs_.begin() + y_ * size_.width, std::not_equal_to{});
        if (const auto first = std::mismatch(row.begin(), row.end(), old.begin()).first; first != row.end()) {
            const auto end = std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first.base();
            changed_ = enclosing(changed_, {first - row.begin(), y_, end - first, 1});
            std::ranges::copy(row, old.begin());
        }
        if (++y_ == size_.height) {
            put_image(changed_.empty() ? Rect{0, 0, 1, 1} : changed_);
            file_.write(std::exchange(unwritten_, {}));
            changed_ = {};
            y_ = 0;
        }
    }

    void finish() override {
        gif_.reset();
        file_.write(unwritten_);
        file_.commit();
    }

private:
    static constexpr Rgb no_colour = ~Rgb{0};

    void check(int status) const {
        if (status != GIF_OK) {
            const char* cause = GifErrorString(gif_->Error);
            throw RunError(fmt::format("cannot make a GIF: {}", cause != nullptr ? cause : "giflib failed"));
        }
    }

    /// Delays are whole hundredths of a second, so they vary to keep the rate.
    void put_control(int transparent) {
        const auto start_of = [&](std::int64_t frame) {
            return (100 * frame + frames_a_second_ / 2) / frames_a_second_;
        };
        const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                           .DelayTime = static_cast<int>(start_of(frames_ + 1) - start_of(frames_)),
                                           .TransparentColor = transparent};
        std::array<GifByteType, 4> bytes{};
        EGifGCBToExtension(&control, bytes.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
        ++frames_;
    }

    /// Makes the pixels that have not changed transparent, if that leaves fewer runs to compress. Returns their number
    /// in the palette.
    int leave_out_unchanged(Rect box, IndexedColours& indexed) const {
        if (frames_ == 0 || indexed.palette.size() == IndexedColours::most_colours) {
            return NO_TRANSPARENT_COLOR;
        }
        const auto transparent = static_cast<std::uint8_t>(indexed.palette.size());
        std::vector<std::uint8_t> changes = indexed.pixels;
        for (std::int64_t y = 0; y < box.height; ++y) {
            const std::span row = std::span{changes}.subspan(y * box.width, box.width);
            std::ranges::transform(row, std::span{differs_}.subspan((box.y + y) * size_.width + box.x), row.begin(),
                                   [&](std::uint8_t number, bool differs) { return differs ? number : transparent; });
        }
        if (runs_in(changes) >= runs_in(indexed.pixels)) {
            return NO_TRANSPARENT_COLOR;
        }
        indexed.pixels = std::move(changes);
        indexed.palette.push_back(0);
        return transparent;
    }

    void put_image(Rect box) {
        part_.clear();
        for (std::int64_t y = box.y; y < box.bottom(); ++y) {
            const auto first = pixels_.begin() + y * size_.width + box.x;
            part_.insert(part_.end(), first, first + box.width);
        }
        IndexedColours indexed = index_colours(part_);
        put_control(leave_out_unchanged(box, indexed));
        std::vector<GifColorType> colours(std::bit_ceil(std::max<std::size_t>(indexed.palette.size(), 2)));
        std::ranges::transform(indexed.palette, colours.begin(), [](Rgb colour) {
            return GifColorType{static_cast<GifByteType>(colour >> 16), static_cast<GifByteType>(colour >> 8),
                                static_cast<GifByteType>(colour)};
        });
        const ColorMapObject map{.ColorCount = static_cast<int>(colours.size()),
                                 .BitsPerPixel = std::countr_zero(colours.size()),
                                 .Colors = colours.data()};
        // Some releases of giflib never free their copy of the last frame's palette.
        GifFreeMapObject(std::exchange(gif_->Image.ColorMap, nullptr));
        check(EGifPutImageDesc(gif_.get(), static_cast<int>(box.x), static_cast<int>(box.y),
                               static_cast<int>(box.width), static_cast<int>(box.height), false, &map));
        check(EGifPutLine(gif_.get(), indexed.pixels.data(), static_cast<int>(indexed.pixels.size())));
    }

    SavedFile file_;
    Size size_;
    int frames_a_second_;
    /// This frame above row `y_`, and the one before from there on.
    std::vector<Rgb> pixels_;
    /// Whether each pixel is not what it was a frame before.
    std::vector<std::uint8_t> differs_;
    std::vector<Rgb> part_;
    std::int64_t y_ = 0;
    std::int64_t frames_ = 0;
    Rect changed_;
    std::string unwritten_;
    std::unique_ptr<GifFileType, GifCloser> gif_;
};

} // namespace

std::unique_ptr<FrameWriter> make_gif_writer(const std::filesystem::path& path, Size size, int frames_a_second) {
    return std::make_unique<GifWriter>(path, size, frames_a_second);
}

} // namespace lifebreak
