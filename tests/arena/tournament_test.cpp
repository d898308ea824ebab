#include "tournaments.hpp"

#include "game/playback.hpp"
#include "support/text.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <thread>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

Tournament short_tournament(int bots, std::optional<PairingSystem> system, int rounds) {
    MatchSettings settings = default_settings(Game::territory);
    settings.tick_limit = 100;
    std::vector<Bot> entrants;
    entrants.reserve(bots);
    for (int bot = 0; bot < bots; ++bot) {
        // The later in the list, the longer it plays before it throws.
        entrants.push_back(script_bot(walker_that("if (n > " + std::to_string(30 * bot) + ") throw 1;").sources[0].text,
                                      "../" + std::to_string(bot)));
    }
    return plan_tournament(settings, {entrants}, {system, rounds});
}

TEST(Tournament, PlaysEachPairingFromBothSeatsOnOneSeed) {
    const GameRecords games = play_through(short_tournament(3, {}, 2)).games;
    ASSERT_EQ(games.size(), 12);
    std::map<std::vector<int>, int> seatings;
    std::set<std::uint64_t> seeds;
    for (std::uint64_t number = 1; number < 12; number += 2) {
        const GameRecord& first = games.at(number);
        const GameRecord& second = games.at(number + 1);
        EXPECT_THAT(second.bots, ElementsAre(first.bots[1], first.bots[0]));
        EXPECT_EQ(first.result.seed, second.result.seed);
        seeds.insert(first.result.seed);
        ++seatings[first.bots];
    }
    EXPECT_EQ(seeds.size(), 6);
    EXPECT_THAT(seatings, testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, 2))));

    const BotStanding last = standings_of({"a", "b", "c"}, games).back();
    EXPECT_EQ(last.name, "a");
    EXPECT_EQ(last.losses, 8);
    EXPECT_EQ(last.faults, 8);
    EXPECT_EQ(last.mean_score, 1);
}

TEST(Tournament, IsTheSameWithAnyNumberOfJobsAndUnderLoad) {
    for (const PairingSystem system : {PairingSystem::round_robin, PairingSystem::swiss}) {
        Tournament tournament = short_tournament(5, system, 2);
        const GameRecords alone = play_through(tournament, 1).games;
        EXPECT_EQ(alone.size(), tournament.game_count());
        EXPECT_EQ(play_through(tournament, 2).games, alone);
        {
            std::vector<std::jthread> load(2);
            for (std::jthread& thread : load) {
                thread = std::jthread{[](const std::stop_token& stop) {
                    while (!stop.stop_requested()) {
                    }
                }};
            }
            EXPECT_EQ(play_through(tournament, 7).games, alone);
        }
        ++tournament.settings.seed;
        EXPECT_NE(play_through(tournament).games, alone);
    }
}

TEST(Tournament, SuitsItsSystemToTheFieldAndRefusesTheImpossible) {
    const auto plan = [](int bots, std::optional<PairingSystem> system = {}, std::optional<int> rounds = {}) {
        return plan_tournament(default_settings(Game::territory), {std::vector<Bot>(bots)}, {system, rounds});
    };
    EXPECT_EQ(plan(2).game_count(), 20);
    EXPECT_EQ(plan(16).game_count(), 16 * 15);
    EXPECT_EQ(plan(17).system, PairingSystem::swiss);
    EXPECT_EQ(plan(700).game_count(), 7'000);
    EXPECT_THAT(error_of([&] { return plan(1); }), HasSubstr("at least two bots"));
    EXPECT_THAT(error_of([&] { return plan(700, PairingSystem::round_robin, 3); }), HasSubstr("1,467,900 games"));
}

struct Ladder {
    Game game;
    std::vector<std::string> strongest_first;
    int rounds;
};

TEST(ExampleBots, DifferInStrength) {
    for (const Ladder& ladder : {
             Ladder{Game::territory, {"builtin:surveyor", "builtin:backtracker", "builtin:wanderer"}, 2},
             Ladder{Game::territory, {"builtin:trapper", "builtin:surveyor", "builtin:wanderer"}, 3},
             Ladder{Game::duel, {"builtin:sniper", "builtin:predictor", "builtin:follower"}, 2},
         }) {
        MatchSettings settings = default_settings(ladder.game);
        settings.tick_limit = 5'000;
        const Tournament tournament =
            plan_tournament(settings, load_bots(ladder.game, ladder.strongest_first), {.rounds = ladder.rounds});
        const std::vector<BotStanding> standings = standings_of(tournament.names(), play_through(tournament).games);
        for (int place = 0; place < 3; ++place) {
            EXPECT_EQ(standings[place].name, ladder.strongest_first[place]);
            EXPECT_EQ(standings[place].first_fault, std::nullopt);
        }
        EXPECT_GT(standings[0].rating.value, standings[1].rating.value + 100);
        EXPECT_GT(standings[1].rating.value, standings[2].rating.value + 100);
    }
}

TEST(Results, KeepEveryGameAsAReplay) {
    const ScratchFolder folder;
    const Tournament tournament = short_tournament(3, {}, 1);
    const GameRecords games = play_through(tournament, 2, folder / "new/results").games;
    const TournamentResults results = load_results(folder / "new/results");
    EXPECT_EQ(results.names(), tournament.names());
    EXPECT_EQ(results.games, games);
    for (const auto& [number, game] : games) {
        Playback playback{load_replay(replay_file(folder / "new/results", number).string()), {}};
        playback.verify();
        EXPECT_EQ(playback.replay().result, game.result);
    }
    // Three folders, the manifest, the journal and six games, though each bot's name is a path.
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator{folder.path()}, {}), 11);
}

TEST(Results, ResumeFromAJournalCutAnywhere) {
    const ScratchFolder folder;
    const Tournament tournament = short_tournament(5, PairingSystem::swiss, 3);
    const GameRecords games = play_through(tournament, 2, folder.path()).games;
    const std::string journal = contents_of(folder / "results.jsonl");
    for (const std::size_t kept : {std::size_t{0}, journal.find('\n') - 1, journal.find('\n') + 9, journal.size()}) {
        folder.write("results.jsonl", journal.substr(0, kept));
        const Finished resumed = play_through(tournament, 2, folder.path());
        EXPECT_EQ(resumed.taken_over, std::ranges::count(journal.substr(0, kept), '\n'));
        EXPECT_EQ(resumed.games, games);
        EXPECT_EQ(load_results(folder.path()).games, games);
    }
    fs::remove(replay_file(folder.path(), 5));
    EXPECT_EQ(play_through(tournament, 2, folder.path()).taken_over, games.size() - 1);

    const Tournament longer = short_tournament(5, PairingSystem::swiss, 4);
    const Finished extended = play_through(longer, 2, folder.path());
    EXPECT_EQ(extended.taken_over, games.size());
    EXPECT_EQ(extended.games, play_through(longer).games);
}

TEST(Results, ResumeHoweverAnEditorSavedTheJournal) {
    const ScratchFolder folder;
    const GameRecords games = play_through(short_tournament(2, {}, 1), 1, folder.path()).games;
    const std::string journal = contents_of(folder / "results.jsonl");
    const auto with_line_ends = [&](std::string_view end) {
        return fmt::to_string(fmt::join(split(journal, '\n'), end));
    };
    for (const std::string& text : {std::string{trimmed(journal)}, with_line_ends("\r"), with_line_ends("\r\n\r\n"),
                                    "\xef\xbb\xbf" + journal, as_utf16(journal)}) {
        folder.write("results.jsonl", text);
        EXPECT_EQ(load_results(folder.path()).games, games);
        const Finished longer = play_through(short_tournament(2, {}, 2), 1, folder.path());
        EXPECT_EQ(longer.taken_over, games.size());
        EXPECT_EQ(load_results(folder.path()).games, longer.games);
    }
    folder.write("results.jsonl", journal + "oops\n");
    EXPECT_THAT(error_of([&] { return load_results(folder.path()); }), HasSubstr("line 3: it is damaged"));
}

TEST(Results, AreKeptForALevelWithAnyName) {
    for (const char* name : {"Gr\xfc\xdf.rle", " spaced .rle"}) {
        const ScratchFolder folder;
        MatchSettings settings = default_settings(Game::living);
        settings.tick_limit = 5;
        settings.level = parse_level("3o!", name);
        const Tournament tournament =
            plan_tournament(settings, load_bots(Game::living, {"builtin:easy", "builtin:hard"}), {.rounds = 1});
        EXPECT_EQ(play_through(tournament, 1, folder.path()).taken_over, 0);
        EXPECT_EQ(play_through(tournament, 1, folder.path()).taken_over, 2);
    }
}

TEST(Results, AreNeverMixedWithAnotherTournamentsOrOverwritten) {
    const ScratchFolder folder;
    const Tournament tournament = short_tournament(2, {}, 1);
    const auto refusal = [&](const Tournament& other) {
        return error_of([&] { return play_through(other, 1, folder.path()); });
    };
    folder.write("results.jsonl", "mine");
    EXPECT_THAT(refusal(tournament), HasSubstr("of its own"));
    EXPECT_EQ(contents_of(folder / "results.jsonl"), "mine");
    fs::remove(folder / "results.jsonl");
    {
        const ResultsFolder in_use{folder.path(), tournament};
        EXPECT_THAT(refusal(tournament), HasSubstr("another tournament is running"));
    }
    Tournament other = tournament;
    other.settings.seed = 9;
    EXPECT_THAT(refusal(other), HasSubstr("its seed is 0"));
    other = tournament;
    other.bots = {script_bot("", "x"), script_bot("", "y")};
    EXPECT_THAT(refusal(other), HasSubstr("none of its bots is among these"));
    EXPECT_THAT(refusal(short_tournament(2, PairingSystem::swiss, 1)), HasSubstr("the other pairing system"));
    folder.write("results.jsonl", "\n{\"number\":1}\n");
    EXPECT_THAT(refusal(tournament), HasSubstr("results.jsonl, line 2: it is damaged"));
    folder.write("tournament.json", R"({"format":"lifebreak tournament","version":3})");
    EXPECT_THAT(refusal(tournament), HasSubstr("tournament.json: it has version 3"));
}

TEST(Results, OfVersionOneStillOpenAndReplay) {
    const fs::path folder = LIFEBREAK_TEST_FOLDER "/samples/results-v1";
    const TournamentResults results = load_results(folder);
    const std::vector<BotStanding> standings = standings_of(results.names(), results.games);
    EXPECT_EQ(standings.at(0).name, "builtin:surveyor");
    EXPECT_EQ(standings.at(0).wins, 2);
    for (const auto& [number, game] : results.games) {
        Playback playback{load_replay(replay_file(folder, number).string()), {}};
        playback.verify();
        EXPECT_EQ(playback.match().hash(), game.result.hash);
    }
}

TEST(Results, OfVersionTwoStillOpenWithTheirLogs) {
    const fs::path folder = LIFEBREAK_TEST_FOLDER "/samples/results-v2";
    const TournamentResults results = load_results(folder);
    EXPECT_THAT(results.names(), ElementsAre("shouter.js", "builtin:wanderer"));
    EXPECT_THAT(results.skipped, ElementsAre(SkippedFile{"bots/notes.txt", "its name does not end in .js or .mjs"}));
    const BotStanding shouter = standings_of(results.names(), results.games).at(1);
    EXPECT_EQ(shouter.moves, (MoveCounts{.all = 4, .invalid = 4}));
    EXPECT_EQ(shouter.faults, 2);
    Playback playback{load_replay(replay_file(folder, 1).string()), {}};
    playback.verify();
    EXPECT_EQ(playback.replay().result, results.games.at(1).result);
    EXPECT_EQ(playback.replay().bot_logs.at(0).at(1), (LogEntry{2, "move 2\n"}));
    EXPECT_THAT(playback.replay().result.players[0].notes.stack, ElementsAre("onmessage (shouter.js:4)"));
}

TEST(Results, WithDeepNestingAreRefused) {
    const ScratchFolder folder;
    play_through(short_tournament(2, {}, 1), 1, folder.path());
    const std::string deep = R"({"a":)" + std::string(500'000, '[') + std::string(500'000, ']') + R"(,"b":1,"c":2})";
    for (const char* file : {"results.jsonl", "tournament.json"}) {
        folder.write(file, deep + '\n');
        EXPECT_THAT(error_of([&] { return load_results(folder.path()); }), HasSubstr(file));
    }
}

} // namespace
} // namespace lifebreak
