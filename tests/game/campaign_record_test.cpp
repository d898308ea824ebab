#include "game/campaign_record.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using Checkpoint = CampaignProgress::Checkpoint;
using Entry = CampaignProgress::Entry;

MatchFrame campaign_at(int level, std::uint64_t score, std::optional<Ending> ending = {}) {
    return {.ending = std::move(ending),
            .players = {{.name = "Player 1", .standing = {score, 1, level}}},
            .campaign = CampaignFrame{.status = {.opening_score = score, .opening_lives = 3}}};
}

const Ending defeat{.reason = "lives"};

TEST(CampaignRecord, KeepsWhereToGoOnAndHowFarAnyCampaignCame) {
    const ScratchFolder folder;
    const std::string file = folder / "new/campaign.json";
    CampaignRecord record{file};
    record.note(campaign_at(7, 900), true);
    const CampaignSettings onwards = CampaignRecord{file}.progress().onwards();
    EXPECT_EQ(onwards.levels.front(), campaign_levels().at(6));
    EXPECT_EQ(std::tie(onwards.first_number, onwards.score, onwards.lives), std::tuple(7, 900U, 3));

    record.note(campaign_at(7, 950, defeat), true);
    EXPECT_EQ(record.progress().checkpoint, Checkpoint{.level = 7});
    record.start_afresh();
    EXPECT_EQ(CampaignRecord{file}.progress(), (CampaignProgress{.reached = 7, .top_ten = {{"Player 1", 950, 7}}}));
}

TEST(CampaignRecord, TheTopTenHoldsTheBestRankedScoresOfEveryWindow) {
    const ScratchFolder folder;
    std::array windows{CampaignRecord{folder / "campaign.json"}, CampaignRecord{folder / "campaign.json"}};
    for (int score = 10; score <= 120; score += 10) {
        EXPECT_TRUE(windows.at(score / 10 % 2).note(campaign_at(1, score, defeat), true));
    }
    EXPECT_FALSE(windows[0].note(campaign_at(1, 30, defeat), true));
    EXPECT_FALSE(windows[0].note(campaign_at(1, 999, defeat), false));
    windows[1].rename(windows[1].note(campaign_at(25, 115, Ending{"finished", 0}), true).value(), "%s 日本");

    const std::vector<Entry> top_ten = CampaignRecord{folder / "campaign.json"}.progress().top_ten;
    ASSERT_EQ(top_ten.size(), 10U);
    EXPECT_EQ(top_ten[0].score, 120U);
    EXPECT_EQ(top_ten[1], (Entry{"%s 日本", 115, 25, true}));
    EXPECT_EQ(top_ten[9].score, 40U);
}

TEST(CampaignRecord, TheSampleOfVersionOneStillOpens) {
    EXPECT_EQ(CampaignRecord{LIFEBREAK_TEST_FOLDER "/samples/campaign-1.json"}.progress(),
              (CampaignProgress{12, {7, 48210, 4}, {{"Zoë", 912345, 25, true}, {"Player 1", 70, 2}}}));
}

TEST(CampaignRecord, ADamagedFileIsReportedAndNotOverwritten) {
    const ScratchFolder folder;
    CampaignRecord record{folder / "campaign.json"};
    const std::string file = folder.write("campaign.json", R"({"version":1,"reached":99)");
    EXPECT_THAT(error_of([&] { return record.note(campaign_at(2, 5), true); }), testing::HasSubstr("campaign.json"));
    EXPECT_EQ(contents_of(file), R"({"version":1,"reached":99)");
}

} // namespace
} // namespace lifebreak
