#include "drawing/font_face.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

/// FreeType measures in 64ths of a pixel.
constexpr std::int64_t subpixels = 64;

void check_freetype(FT_Error error) {
    if (error != 0) {
        throw RunError(fmt::format("cannot draw text: FreeType gave error {}", error));
    }
}

/// Removes the first character from `text`, which is not empty, and returns it.
char32_t take_character(std::string_view& text) {
    constexpr char32_t replacement = 0xfffd;
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return replacement;
    }
    char32_t character = lead & (0x7f >> length);
    for (int byte = 1; byte < length; ++byte) {
        if (text.empty() || (text.front() & 0xc0) != 0x80) {
            return replacement;
        }
        character = character << 6 | (text.front() & 0x3f);
        text.remove_prefix(1);
    }
    return character;
}

} // namespace

struct FontFace::FreeType {
    /// Loads a character's glyph, moved right by `shift` subpixels. It is valid until the next load.
    [[nodiscard]] const FT_GlyphSlotRec& load(char32_t character, FT_Int32 flags = 0, std::int64_t shift = 0) const {
        FT_Vector offset{static_cast<FT_Pos>(shift), 0};
        FT_Set_Transform(face, nullptr, &offset);
        // Hinting would round each letter's width to whole pixels, which spaces small text unevenly.
        check_freetype(FT_Load_Char(face, character, flags | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP));
        return *face->glyph;
    }

    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library{nullptr, FT_Done_FreeType};
    /// The library owns the face, and frees it.
    FT_Face face = nullptr;
};

FontFace::FontFace(FontWeight weight, int size) : freetype_{std::make_unique<FreeType>()} {
    FT_Library library = nullptr;
    check_freetype(FT_Init_FreeType(&library));
    freetype_->library.reset(library);
    const std::string_view file = font_file(weight);
    check_freetype(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.data()),
                                      static_cast<FT_Long>(file.size()), 0, &freetype_->face));
    check_freetype(FT_Set_Pixel_Sizes(freetype_->face, 0, size));
}

FontFace::~FontFace() = default;

std::int64_t FontFace::capital_height() const {
    return divide_up(freetype_->load('H').metrics.horiBearingY, subpixels);
}

std::int64_t FontFace::width_of(std::string_view text) const {
    std::int64_t pen = 0;
    while (!text.empty()) {
        pen += freetype_->load(take_character(text)).advance.x;
    }
    return divide_up(pen, subpixels);
}

std::size_t FontFace::bytes_that_fit(std::string_view text, std::int64_t width) const {
    std::size_t bytes = 0;
    std::int64_t pen = 0;
    for (std::string_view rest = text; !rest.empty(); bytes = text.size() - rest.size()) {
        pen += freetype_->load(take_character(rest)).advance.x;
        if (pen > width * subpixels) {
            break;
        }
    }
    return bytes;
}

std::string FontFace::shortened(std::string_view text, std::int64_t width) const {
    constexpr std::string_view ellipsis = "…";
    if (bytes_that_fit(text, width) == text.size()) {
        return std::string{text};
    }
    const std::int64_t room = width - width_of(ellipsis);
    return room < 0 ? "" : fmt::format("{}{}", text.substr(0, bytes_that_fit(text, room)), ellipsis);
}

std::vector<std::string> FontFace::wrapped_lines(std::string_view text, std::int64_t width) const {
    std::vector<std::string> lines;
    while (!text.empty()) {
        // Every line takes at least one character, or a narrow width would never finish.
        std::string_view rest = text;
        take_character(rest);
        std::size_t end = std::max(bytes_that_fit(text, width), text.size() - rest.size());
        if (const std::size_t space = text.rfind(' ', end); end < text.size() && space != std::string_view::npos) {
            end = space;
        }
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    }
    return lines;
}

void FontFace::rasterize(std::string_view text, Point origin, const Plot& plot) const {
    for (std::int64_t pen = 0; !text.empty();) {
        const FT_GlyphSlotRec& glyph = freetype_->load(take_character(text), FT_LOAD_RENDER, pen % subpixels);
        const Point corner{origin.x + pen / subpixels + glyph.bitmap_left, origin.y - glyph.bitmap_top};
        for (std::int64_t y = 0; y < glyph.bitmap.rows; ++y) {
            for (std::int64_t x = 0; x < glyph.bitmap.width; ++x) {
                plot({corner.x + x, corner.y + y}, glyph.bitmap.buffer[y * glyph.bitmap.pitch + x] / 255.0);
            }
        }
        pen += glyph.advance.x;
    }
}

} // namespace lifebreak
