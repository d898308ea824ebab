#include "support/text.hpp"
#include "testing/scratch_folder.hpp"
#include "ui/app/settings_file.hpp"

#include <lifebreak/error.hpp>

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

TEST(Settings, VersionOneReadsAndWritesBackTheSame) {
    const std::string sample = LIFEBREAK_TEST_FOLDER "/samples/settings-1.json";
    const Settings settings = load_settings(sample);
    EXPECT_EQ(settings, (Settings{.colours = {0x000001, 0xffffff, 0xcfd3d8, 0x7d93b2, 0xd0dae8},
                                  .field_colours = {1, 2, 3, 4, 5, 6, 7, 8},
                                  .trails = false,
                                  .grid = false,
                                  .minimap = false,
                                  .calm_strobing = false,
                                  .welcome = false,
                                  .scale_percent = 150,
                                  .recent_files = {"/patterns/gun.rle"}}));
    const ScratchFolder folder;
    save_settings(settings, {}, folder / "new/settings.json");
    // Later fields are added, and none of the sample's changes.
    const std::string saved = contents_of(folder / "new/settings.json");
    const std::string original = contents_of(sample);
    for (const std::string_view line : split(original, '\n')) {
        EXPECT_THAT(saved, testing::HasSubstr(std::string{line}));
    }
    EXPECT_EQ(load_settings(folder / "new/settings.json"), settings);
}

TEST(Settings, MissingFieldsAreDefaultsAndUnknownOnesAreKept) {
    const ScratchFolder folder;
    EXPECT_EQ(load_settings(folder / "none.json"), Settings{});
    const std::string file =
        folder.write("later.json", "\xef\xbb\xbf{\r\n\"version\": 9, \"trails\": false, \"sound\": 3}");
    EXPECT_EQ(load_settings(file), Settings{.trails = false});
    save_settings({}, {.trails = false}, file);
    EXPECT_THAT(contents_of(file),
                testing::AllOf(testing::HasSubstr("\"sound\": 3"), testing::HasSubstr("\"version\": 9")));
}

TEST(Settings, ADamagedFileIsRefusedByName) {
    const ScratchFolder folder;
    for (const std::string& text : {std::string{"{\"trails\": tr"}, std::string{"[]"}, std::string{R"({"grid": "no"})"},
                                    std::string{R"({"colours": {"live": "#12"}})"}, std::string(200'000, '[')}) {
        EXPECT_THAT([&] { static_cast<void>(load_settings(folder.write("bad.json", text))); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr("bad.json")));
    }
}

TEST(Settings, ASyntaxErrorIsPlaced) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { static_cast<void>(load_settings(folder.write("a.json", "{\n\"grid\": true,\n}"))); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("line 3")));
}

TEST(Settings, ADamagedFileIsKeptWhenNewOnesAreSaved) {
    const ScratchFolder folder;
    const std::string file = folder.write("settings.json", "{\"trails\": tr");
    save_settings({.grid = false}, {}, file);
    EXPECT_EQ(load_settings(file), Settings{.grid = false});
    EXPECT_EQ(contents_of(file + ".damaged"), "{\"trails\": tr");
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
    const ScratchFolder folder;
    const std::string file = folder / "settings.json";
    const Settings start{.recent_files = {"/old"}};
    save_settings({.trails = false, .recent_files = {"/one", "/old"}}, start, file);
    save_settings({.scale_percent = 200, .recent_files = {"/other", "/old"}}, start, file);
    EXPECT_EQ(load_settings(file),
              (Settings{.trails = false, .scale_percent = 200, .recent_files = {"/other", "/one", "/old"}}));
}

TEST(Settings, RecentFilesAreFewAndNeverTwice) {
    Settings settings;
    for (const char name : std::string_view{"abcdefghijc"}) {
        settings.remember_file(std::string(1, name));
    }
    EXPECT_THAT(settings.recent_files, testing::ElementsAre("c", "j", "i", "h", "g", "f", "e", "d"));
}

} // namespace
} // namespace lifebreak
