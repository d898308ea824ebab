#include "cpu/reference_engine.hpp"
#include "game/best_scores.hpp"
#include "testing/collision_checks.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

MatchFrame classic_played_by(std::string_view bot, bool edit_rule = false) {
    auto match = start_match(default_settings(Game::classic), MatchBackend{make_reference_engine});
    if (edit_rule) {
        match->set_rule(Rule{});
    }
    play_to_end(*match, bots_for(match->settings(), bot));
    return frame_of(*match, {}, nullptr);
}

TEST(BestScores, KeepOnlyImprovementsAndOnlyForTheSameSettings) {
    const ScratchFolder folder;
    const std::string file = folder / "new/scores.json";
    BestScores scores{file};
    EXPECT_FALSE(scores.record(classic_played_by("hard", true)));
    EXPECT_TRUE(scores.record(classic_played_by("easy")));
    const auto win = classic_played_by("hard");
    EXPECT_TRUE(scores.record(win));
    EXPECT_FALSE(scores.record(classic_played_by("easy")));
    EXPECT_EQ(BestScores{file}.best_for(*win.settings), (BestScore{60, win.ticks}));
    EXPECT_EQ(BestScores{file}.best_for({.classic = {.lives = 9}}), std::nullopt);
}

TEST(BestScores, TheSampleOfVersionOneStillOpens) {
    const BestScores scores{LIFEBREAK_TEST_FOLDER "/samples/scores-1.json"};
    EXPECT_EQ(scores.best_for(default_settings(Game::classic)), (BestScore{60, 4321}));
    EXPECT_EQ(scores.best_for(default_settings(Game::living)), (BestScore{.score = 3}));
}

TEST(BestScores, ADamagedFileIsReportedAndNotOverwritten) {
    const ScratchFolder folder;
    BestScores scores{folder / "scores.json"};
    const std::string file = folder.write("scores.json", R"({"version":1,"sco)");
    EXPECT_THAT(error_of([&] { return scores.record(classic_played_by("hard")); }),
                testing::HasSubstr("scores.json: the best scores cannot be read"));
    EXPECT_EQ(contents_of(file), R"({"version":1,"sco)");
}

TEST(BestScores, AFileThatCannotBeReadIsNotTakenForAMissingOne) {
    const ScratchFolder folder;
    EXPECT_THAT(error_of([&] { return BestScores{folder.path()}; }), testing::HasSubstr("Is a directory"));
}

} // namespace
} // namespace lifebreak
