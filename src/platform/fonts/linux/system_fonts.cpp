#include "platform/fonts/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>
#include <string_view>

namespace lifebreak {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontSet fonts_by_preference() {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted{
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy};
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return {FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

std::string_view text_property(const FcPattern* font, const char* name) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, name, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text) : "";
}

bool has_property(const FcPattern* font, const char* name) {
    FcBool value = FcFalse;
    FcPatternGetBool(font, name, 0, &value);
    return value == FcTrue;
}

} // namespace

std::optional<SystemFont> system_font_with(char32_t character) {
    static const FontSet fonts = fonts_by_preference();
    if (!fonts) {
        return std::nullopt;
    }
    for (const FcPattern* font : std::span{fonts->fonts, static_cast<std::size_t>(fonts->nfont)}) {
        FcCharSet* characters = nullptr;
        int index = 0;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
            FcCharSetHasChar(characters, character) == FcFalse ||
            FcPatternGetInteger(font, FC_INDEX, 0, &index) != FcResultMatch) {
            continue;
        }
        // The upper half of an index numbers a variable font's instances, whose CFF outlines are of another kind.
        const bool variable = index > 0xffff || has_property(font, FC_VARIABLE);
        const std::string_view format = text_property(font, FC_FONTFORMAT);
        const std::filesystem::path file = text_property(font, FC_FILE);
        const bool compressed = file.extension().string().starts_with(".woff");
        if ((format == "TrueType" || (format == "CFF" && !variable)) && has_property(font, FC_OUTLINE) &&
            !has_property(font, FC_COLOR) && !compressed) {
            return SystemFont{file, index & 0xffff};
        }
    }
    return std::nullopt;
}

} // namespace lifebreak
