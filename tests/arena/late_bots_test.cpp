#include "tournaments.hpp"

#include "game/playback.hpp"
#include "report/report_data.hpp"
#include "support/text.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

/// A bot for any game, which moves at random and now and then throws.
Bot dicer(char name, int version = 0) {
    return script_bot("for (let i = 0; i < " + std::to_string(name + version) + R"(; i++) Math.random();
        onmessage = ({data}) => {
            if (Math.random() < 0.004) throw new Error("unlucky");
            postMessage({id: data.id, direction: ['up', 'down', 'left', 'right'][Math.random() * 4 | 0],
                         target: data.balls?.[0].x + 40 * Math.random()});
        };)",
                      std::string{name});
}

Tournament contest_of(std::vector<Bot> bots, const TournamentOptions& options, Game game = Game::territory) {
    MatchSettings settings = default_settings(game);
    settings.tick_limit = game == Game::territory ? 40 : 200;
    return plan_tournament(settings, {std::move(bots)}, options);
}

Json standings_after(const Tournament& tournament, const GameRecords& games) {
    return standings_json(standings_of(tournament.names(), games));
}

std::uint64_t games_involving(const GameRecords& games, const std::set<int>& bots) {
    return std::ranges::count_if(games, [&](const auto& game) {
        return bots.contains(game.second.bots[0]) || bots.contains(*game.second.opponent);
    });
}

TEST(LateBots, PlayOnlyTheirOwnGamesToTheStandingsOfAFreshRoundRobin) {
    for (const Game game : {Game::territory, Game::classic}) {
        const ScratchFolder folder;
        std::mt19937 random{7};
        std::vector<Bot> bots{dicer('a'), dicer('b'), dicer('c')};
        play_through(contest_of(bots, {.rounds = 2}, game), 2, folder.path());
        for (int change = 1; change <= 6; ++change) {
            std::ranges::shuffle(bots, random);
            std::set<int> changed{1};
            if (change % 3 == 0) {
                bots.pop_back();
            }
            if (change % 3 != 1) {
                bots[1] = dicer(bots[1].name[0], change);
            } else {
                bots.insert(bots.begin() + 1, dicer(static_cast<char>('c' + change)));
            }
            const Tournament tournament = contest_of(bots, {.rounds = 2}, game);
            const Finished updated = play_through(tournament, 2, folder.path());
            const Json fresh = standings_after(tournament, play_through(tournament).games);
            EXPECT_EQ(updated.games.size() - updated.taken_over, 2 * 2 * (bots.size() - 1));
            EXPECT_EQ(games_involving(updated.games, changed), 2 * 2 * (bots.size() - 1));
            EXPECT_EQ(standings_after(tournament, updated.games), fresh);
            EXPECT_EQ(standings_after(tournament, load_results(folder.path()).games), fresh);
            EXPECT_EQ(std::distance(fs::directory_iterator{folder / "games"}, {}), updated.games.size());
        }
    }
}

TEST(LateBots, AreNamedAndTheGamesThatTheyReplaceAreKept) {
    const ScratchFolder folder;
    const GameRecords before =
        play_through(contest_of({dicer('a'), dicer('b'), dicer('c')}, {.rounds = 1}), 2, folder.path()).games;
    const FieldChanges changes =
        play_through(contest_of({dicer('a'), dicer('b', 1), dicer('d')}, {.rounds = 1}), 2, folder.path()).changes;
    EXPECT_THAT(changes.joined, ElementsAre("d"));
    EXPECT_THAT(changes.corrected, ElementsAre("b"));
    EXPECT_THAT(changes.withdrawn, ElementsAre("c"));
    EXPECT_EQ(load_results(changes.old_games_in).games, before);
    EXPECT_EQ(load_replay(replay_file(changes.old_games_in, 1).string()).result, before.at(1).result);
}

TEST(LateBots, AChangeToAnImportedFileOrAProgramCounts) {
    const ScratchFolder folder;
    const std::string program =
        "exec:sh \"" + folder.write("my p.sh", R"(sed -u 's/[,}].*/,"direction":"up"}/')") + '"';
    const std::string script =
        folder.write("s.js", "import way from './way.js';"
                             "onmessage = ({data}) => postMessage({id: data.id, direction: way});");
    const auto corrected = [&] {
        const Entries entries = load_bots(Game::territory, {script, "node:" + script, program});
        return play_through(contest_of(entries.bots, {.rounds = 1}), 2, folder / "results").changes.corrected;
    };
    folder.write("way.js", "export default 'up';");
    EXPECT_THAT(corrected(), ElementsAre());
    folder.write("way.js", "export default 'down';");
    EXPECT_THAT(corrected(), ElementsAre("s.js", "node:s.js"));
    folder.write("my p.sh", "exit");
    EXPECT_THAT(corrected(), ElementsAre(program));
}

TEST(LateBots, CatchUpInASwissTournamentWhateverInterruptsThem) {
    const ScratchFolder folder;
    std::vector<Bot> bots;
    for (const char name : std::string_view{"abcdefgh"}) {
        bots.push_back(dicer(name));
    }
    play_through(contest_of(bots, {PairingSystem::swiss, 3}), 2, folder.path());
    bots[2] = dicer('c', 1);
    bots.insert(bots.begin(), dicer('z'));
    const Tournament tournament = contest_of(bots, as_started_in(folder.path(), {}));
    const Finished updated = play_through(tournament, 1, folder.path());
    EXPECT_EQ(updated.taken_over, 3 * 8 - 3 * 2);
    EXPECT_EQ(updated.games.size() - updated.taken_over, games_involving(updated.games, {0, 3}));
    EXPECT_EQ(games_involving(updated.games, {0}), 3 * 2);
    EXPECT_EQ(games_involving(updated.games, {3}), 3 * 2);

    const std::string journal = contents_of(folder / "results.jsonl");
    const std::vector<std::string_view> lines = split(journal, '\n');
    for (const std::size_t more : {0, 1, 3, 6}) {
        folder.write("results.jsonl", journal.substr(0, lines.at(updated.taken_over + more).data() - journal.data()));
        const Finished resumed = play_through(tournament, 2, folder.path());
        EXPECT_EQ(resumed.taken_over, updated.taken_over + more);
        EXPECT_EQ(standings_after(tournament, resumed.games), standings_after(tournament, updated.games));
    }
}

TEST(LateBots, ACrashWhileTheFolderIsRewrittenMixesNothingUp) {
    const ScratchFolder folder;
    const Tournament before = contest_of({dicer('b'), dicer('c')}, {.rounds = 1});
    const Tournament after = contest_of({dicer('a'), dicer('b'), dicer('c')}, {.rounds = 1});
    const GameRecords old_games = play_through(before, 1, folder.path()).games;
    const std::string old_manifest = contents_of(folder / "tournament.json");
    const std::string old_journal = contents_of(folder / "results.jsonl");
    const GameRecords new_games = play_through(after, 1, folder.path()).games;

    fs::rename(folder / "tournament.json", folder / "waiting");
    fs::rename(folder / "results.jsonl", folder / "results.jsonl.next");
    folder.write("tournament.json", old_manifest);
    folder.write("results.jsonl", old_journal);
    EXPECT_EQ(load_results(folder.path()).games, old_games);
    fs::rename(folder / "waiting", folder / "tournament.json.next");
    EXPECT_EQ(load_results(folder.path()).games, new_games);
    fs::rename(folder / "results.jsonl.next", folder / "results.jsonl");
    EXPECT_EQ(play_through(after, 1, folder.path()).taken_over, new_games.size());
    EXPECT_FALSE(fs::exists(folder / "tournament.json.next"));
}

TEST(LateBots, JoinAReleasedFolderWhoseOwnGamesKeepTheirSeeds) {
    const ScratchFolder folder;
    fs::copy(LIFEBREAK_TEST_FOLDER "/samples/results-v1", folder.path(), fs::copy_options::recursive);
    const GameRecords released = load_results(folder.path()).games;
    fs::remove(replay_file(folder.path(), 2));
    MatchSettings settings = default_settings(Game::territory);
    settings.seed = 1;
    const Entries entries = load_bots(Game::territory, {"builtin:backtracker", "builtin:surveyor", "builtin:wanderer"});
    const Finished updated = play_through(plan_tournament(settings, entries, {.rounds = 1}), 2, folder.path());
    EXPECT_EQ(updated.taken_over, 1);
    EXPECT_EQ(updated.games.size(), 6);
    EXPECT_THAT(updated.games.at(1).bots, ElementsAre(1, 2));
    EXPECT_EQ(updated.games.at(2).result.hash, released.at(2).result.hash);

    // Its moves are counted from its replay as they would have been in play.
    fs::remove(replay_file(folder.path(), 1));
    const Finished again = play_through(plan_tournament(settings, entries, {.rounds = 1}), 2, folder.path());
    for (int seat = 0; seat < 2; ++seat) {
        EXPECT_EQ(updated.games.at(1).result.players[seat].notes.moves,
                  again.games.at(1).result.players[seat].notes.moves);
    }
}

TEST(LargestError, IsReachedInEitherSystemAndCanBeTightenedLater) {
    for (const PairingSystem system : {PairingSystem::round_robin, PairingSystem::swiss}) {
        const ScratchFolder folder;
        const auto play_until = [&](int error, int jobs) {
            const Tournament tournament =
                contest_of({dicer('a'), dicer('b'), dicer('c'), dicer('d'), dicer('e')}, {system, 1, error});
            Finished finished = play_through(tournament, jobs, folder.path());
            const std::vector<BotStanding> standings = standings_of(tournament.names(), finished.games);
            const double largest =
                std::ranges::max(standings, {}, [](auto& bot) { return bot.rating.error; }).rating.error;
            EXPECT_THAT(largest, testing::AllOf(testing::Le(error), testing::Gt(0.8 * error)));
            EXPECT_EQ(error_warning(standings, error), "");
            return finished;
        };
        const Finished rough = play_until(150, 1);
        const std::string journal = contents_of(folder / "results.jsonl");
        folder.write("results.jsonl", journal.substr(0, journal.size() / 2));
        EXPECT_EQ(play_until(150, 3).games, rough.games);
        EXPECT_EQ(play_until(110, 2).taken_over, rough.games.size());
    }
}

TEST(LargestError, IsGivenUpForABotThatLosesEveryGame) {
    const Tournament tournament =
        contest_of({walker_that(""), script_bot("syntax error", "broken")}, {.rounds = 1, .max_error = 100});
    const GameRecords games = play_through(tournament).games;
    const std::vector<BotStanding> standings = standings_of(tournament.names(), games);
    EXPECT_LT(games.size(), 100);
    EXPECT_THAT(error_warning(standings, 100), testing::HasSubstr("stays above 100 for test.js, broken"));
    EXPECT_EQ(order_warning(standings), "");
}

TEST(Reliability, SaysWhichRanksCouldStillChange) {
    GameRecords games;
    const auto add = [&](int count, int winner, int loser) {
        for (; count > 0; --count) {
            games[games.size() + 1] = {{winner, loser}, {.winner = 0, .players = {{}, {}}}};
        }
    };
    add(11, 0, 1);
    add(9, 1, 0);
    add(20, 0, 2);
    add(20, 1, 2);
    std::vector<BotStanding> standings = standings_of({"a", "b", "c"}, games);
    EXPECT_THAT((std::array{standings[0].rank_range(), standings[1].rank_range(), standings[2].rank_range()}),
                ElementsAre("1-2", "1-2", "3"));
    EXPECT_THAT(
        order_warning(standings),
        testing::HasSubstr("2 of the 3 bots could have another rank, and the leader could be as low as rank 2"));
    add(30, 0, 1);
    EXPECT_EQ(order_warning(standings_of({"a", "b", "c"}, games)), "");
}

} // namespace
} // namespace lifebreak
