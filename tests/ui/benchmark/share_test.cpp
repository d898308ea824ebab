#include "testing/window/test_window.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

TEST(BenchmarkTab, LeadsWithTheHeadlineAndSharesTheSameReport) {
    TestWindow window{{"--rule", "HighLife", "--size", "64", "--paused"}};
    std::filesystem::create_directory(window.home() / "Pictures");
    window.click("Run the benchmark");
    for (const std::string size : {"256x256", "1024x1024", "4096x4096", "16384x16384"}) {
        window.click(size);
    }
    window.click("Start");
    window.wait_for("race 64x64", "3 engines agree");
    const std::string headline = window.wait_for("benchmark", "idle")["headline"];
    EXPECT_THAT(headline, testing::MatchesRegex(".* as fast as .* at 64x64\\."));

    window.click("Copy as Markdown");
    window.wait_for_part("notice", "Copied");
    const std::string markdown = window.clipboard();
    EXPECT_THAT(markdown, HasSubstr("**" + headline + "**"));
    EXPECT_THAT(markdown, HasSubstr("- Rule: `B36/S23 (HighLife)`"));

    for (const std::string name : {"lifebreak-benchmark-001.md", "lifebreak-benchmark-002.md"}) {
        window.click("Save as Markdown");
        window.wait_for_part("notice", name);
        EXPECT_EQ(contents_of(window.home() / name), markdown);
    }
    window.click("Save the chart");
    window.wait_for_part("notice", ".png");
    EXPECT_THAT(contents_of(window.home() / "Pictures/lifebreak-benchmark-001.png"), testing::StartsWith("\x89PNG"));
    window.quit();
}

} // namespace
} // namespace lifebreak
