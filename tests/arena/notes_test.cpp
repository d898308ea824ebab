#include "bouts.hpp"

#include "game/playback.hpp"
#include "testing/errors.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

const BotNotes& notes_of(const Bout& bout) {
    return bout.replay.result.players[0].notes;
}

TEST(MoveCounting, EveryMoveClaimsACellOrIsBlockedWastedOrInvalid) {
    // It goes left to the edge, and then there and back again with a mistake between.
    const Bout bout = play_bout(script_bot(R"(let n = 0; onmessage = ({data}) => {
        const direction = n < 100 ? "left" : ["right", "UP", "left"][(n - 100) % 3];
        if (n++ === 130) throw new Error("tired");
        postMessage({id: data.id, direction});
    };)"),
                                200);
    const std::uint64_t claimed = bout.score(0) - 1;
    ASSERT_GT(claimed, 0);
    EXPECT_EQ(notes_of(bout).moves, (MoveCounts{.all = 130, .blocked = 100 - claimed, .wasted = 20, .invalid = 10}));
    EXPECT_THAT(notes_of(bout).first_invalid, HasSubstr("message 102 has the direction \"UP\""));
    EXPECT_THAT(notes_of(bout).stack, testing::ElementsAre("onmessage (test.js:3)"));
    EXPECT_THAT(notes_of(bout).engine, testing::MatchesRegex("QuickJS 20..-..-.."));
}

TEST(MoveCounting, APaddleBotsAnswerWithoutATargetIsInvalid) {
    const Bout bout =
        play_bout(script_bot("onmessage = ({data}) => postMessage({id: data.id, target: data.tick % 4 ? 9 : '9'});"),
                  20, Game::classic);
    EXPECT_EQ(notes_of(bout).moves, (MoveCounts{.all = 20, .invalid = 5}));
}

TEST(ReplayLogs, AreKeptByMove) {
    const Bout bout = play_bout(walker_that("if (n % 4 === 2) { console.log('at', n); console.log('\\x1b'); }"), 9);
    const Replay replay = parse_replay(replay_text(bout.replay), "it");
    EXPECT_EQ(replay.bot_logs, (std::vector<BotLog>{{{2, "at 2\n\x1b\n"}, {6, "at 6\n\x1b\n"}}, {}}));
    EXPECT_EQ(log_text(std::span{replay.bot_logs[0]}.first(1)), "    2 | at 2\n    2 | \\x1b\n");
    EXPECT_EQ(replay.result, bout.replay.result);
    Playback{replay, {}}.verify();

    std::string damaged = replay_text(replay);
    damaged.replace(damaged.find("[6,"), 2, "[1");
    EXPECT_THAT(error_of([&] { return parse_replay(damaged, "it"); }), HasSubstr("not a list of moves in order"));
    EXPECT_THAT(replay_text(play_bout(walker_that(""), 9).replay), testing::Not(HasSubstr("bot_logs")));
}

TEST(ReplayLogs, KeepTheirStartAndEndAndSayWhatIsLeftOut) {
    KeptLog kept{1'000};
    for (int move = 1; move <= 100; ++move) {
        kept.add(move, std::string(39, 'x') + '\n');
    }
    const BotLog log = kept.entries();
    ASSERT_EQ(log.size(), 20);
    EXPECT_EQ(log[0].move, 1);
    EXPECT_THAT(log[9].text, testing::EndsWith("x\n[3,200 bytes of the log are left out here]\n"));
    EXPECT_EQ(log[10].move, 91);

    kept.add(101, std::string(50'000, 'y') + "end");
    EXPECT_THAT(kept.entries().back().text,
                testing::AllOf(testing::EndsWith("yend"), testing::SizeIs(testing::Le(500))));
}

} // namespace
} // namespace lifebreak
