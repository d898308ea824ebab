#include "drawing/font_face.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::ElementsAre;

double ink_of(const FontFace& font, std::string_view text) {
    double ink = 0;
    font.rasterize(text, {}, [&](Point /*pixel*/, double coverage) { ink += coverage; });
    return ink;
}

TEST(FontFace, BoldIsHeavierAndLargerIsWider) {
    const FontFace regular{FontWeight::regular, 20};
    EXPECT_GT(ink_of({FontWeight::bold, 20}, "Life"), ink_of(regular, "Life"));
    EXPECT_LE(std::abs(FontFace(FontWeight::regular, 40).width_of("Life") - 2 * regular.width_of("Life")), 2);
    EXPECT_EQ(regular.width_of(""), 0);
}

TEST(FontFace, ReadsUtf8AndReplacesInvalidBytes) {
    const FontFace font{FontWeight::regular, 20};
    EXPECT_EQ(font.width_of("é"), font.width_of("e"));
    for (const std::string_view invalid : {"\xff", "\x80", "\xe2\x80"}) {
        EXPECT_EQ(ink_of(font, invalid), ink_of(font, "\ufffd"));
    }
    EXPECT_EQ(ink_of(font, "\xc3z"), ink_of(font, "\ufffdz"));
}

TEST(FontFace, ShortensBetweenCharacters) {
    const FontFace font{FontWeight::regular, 20};
    EXPECT_EQ(font.shortened("glider", font.width_of("glider")), "glider");
    EXPECT_EQ(font.shortened("ééééééé", font.width_of("éé…") + 2), "éé…");
    EXPECT_EQ(font.shortened("glider", 1), "");
}

TEST(FontFace, WrapsAtSpacesAndBreaksOnlyOverlongWords) {
    const FontFace font{FontWeight::regular, 20};
    EXPECT_THAT(font.wrapped_lines("oo oo oo ooooooo", font.width_of("oo oo")),
                ElementsAre("oo oo", "oo", "oooo", "ooo"));
    EXPECT_THAT(font.wrapped_lines("aé", 0), ElementsAre("a", "é"));
    EXPECT_THAT(font.wrapped_lines("", 100), ElementsAre());
}

} // namespace
} // namespace lifebreak
