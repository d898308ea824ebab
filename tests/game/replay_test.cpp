#include "cpu/reference_engine.hpp"
#include "game/playback.hpp"
#include "rules/notation.hpp"
#include "testing/collision_checks.hpp"
#include "testing/errors.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

/// Left unfinished, with rule edits before the first tick, on the way and after the last.
Replay recorded(Game game) {
    MatchSettings settings = default_settings(game);
    settings.seed = ~std::uint64_t{0};
    settings.size = {80, 50};
    settings.balls = 20;
    settings.density = 1.0 / 3;
    settings.classic.ball_size = 7;
    const auto match = start_match(settings, MatchBackend{make_reference_engine});
    const Players players = bots_for(settings, "medium");
    match->set_rule(parse_rule("B3/S012345678"));
    while (match->ticks() < 400) {
        play_tick(*match, players);
        if (match->ticks() % 200 == 0) {
            match->set_rule(parse_rule(match->ticks() == 200 ? "345/2/4" : "B36/S23"));
        }
    }
    return replay_of(*match, players);
}

std::string error_of_playing(const std::string& text) {
    return error_of([&] { Playback{parse_replay(text, "game.replay"), MatchBackend{make_reference_engine}}.verify(); });
}

TEST(Replays, PlayEachGameAgainThroughTheirText) {
    for (const Game game : {Game::classic, Game::living, Game::duel, Game::swarm}) {
        const Replay replay = recorded(game);
        EXPECT_EQ(replay.result.end, "stopped");
        EXPECT_EQ(parse_replay(replay_text(replay), "text").result, replay.result);
        EXPECT_EQ(error_of_playing(replay_text(replay)), "no error");
    }
}

TEST(Replays, GiveTheSameStateAfterRewinding) {
    Playback playback{recorded(Game::duel), MatchBackend{make_reference_engine}};
    const std::uint64_t start = playback.match().hash();
    playback.verify();
    playback.rewind();
    EXPECT_EQ(playback.match().hash(), start);
    EXPECT_NO_THROW(playback.verify());
}

// These pin the physics and the rules: a change that breaks them breaks users' replays.
TEST(Replays, TheSamplesOfVersionOneStillPlay) {
    for (const std::string game : {"classic", "living", "duel", "swarm"}) {
        Playback playback{load_replay(LIFEBREAK_TEST_FOLDER "/samples/" + game + "-1.replay"),
                          MatchBackend{make_reference_engine}};
        EXPECT_NO_THROW(playback.verify()) << game;
    }
}

TEST(Replays, DamageIsNamed) {
    const std::string good = replay_text(recorded(Game::duel));
    const auto error_with = [&](std::string_view from, std::string_view to) {
        return error_of_playing(std::string{good}.replace(good.find(from), from.size(), to));
    };
    EXPECT_THAT(error_of_playing(""), HasSubstr("game.replay: this is not a replay"));
    EXPECT_THAT(error_of_playing("[1]"), HasSubstr("not a replay"));
    EXPECT_THAT(error_of_playing(good.substr(0, good.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(error_with("\"seed\":", "\"seed\";"), HasSubstr("damaged at byte"));
    EXPECT_THAT(error_with("\"version\":1", "\"version\":2"), HasSubstr("has version 2"));
    EXPECT_THAT(error_with("\"density\"", "\"d\""), HasSubstr("\"density\" is missing"));
    EXPECT_THAT(error_with("\"density\":0", "\"density\":7"), HasSubstr("density"));
    EXPECT_THAT(error_with("\"ticks\":400", "\"ticks\":-1"), HasSubstr("\"ticks\" is not a whole number"));
    EXPECT_THAT(error_with("[[[0,", "[[[999,"), HasSubstr("out of order"));
    EXPECT_THAT(error_with("345/2/4", "34/2/4"), HasSubstr("it plays to hash"));
    EXPECT_THAT(error_with("\"score\":", "\"score\":9"), HasSubstr("scores or ending"));
}

TEST(Replays, AnyChangedByteGivesAMessageOrTheRecordedResult) {
    Replay replay = recorded(Game::classic);
    const std::string good = replay_text(replay);
    Dice dice{1};
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        std::string text = good;
        text[dice.between(0, 700)] = dice.pick(std::string_view{"0919-.e\"[]{},x\xff"});
        refused += error_of_playing(text) == "no error" ? 0 : 1;
    }
    EXPECT_GT(refused, 300);
}

TEST(Replays, DeepNestingIsRefused) {
    const std::string deep = R"({"a":)" + std::string(500'000, '[') + std::string(500'000, ']') + R"(,"b":1,"c":2})";
    EXPECT_THAT(error_of_playing(deep), HasSubstr("not a replay"));
}

} // namespace
} // namespace lifebreak
