#include "game/playback.hpp"
#include "report/report_data.hpp"
#include "support/text.hpp"
#include "testing/process.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Value = nlohmann::json;

/// A tournament's results and report.
class Site : public testing::Test {
protected:
    Value play(const std::string& game, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {LIFEBREAK_PROGRAM, "tournament", game, "--json", "--results",
                                             folder_ / game, "--report", folder_ / "site"});
        const Outcome outcome = run_process({arguments});
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return Value::parse(outcome.output);
    }

    /// Each address is followed by an expression, as browse.cjs takes them.
    Value browse(std::vector<std::string> pages, bool from_a_server = false) {
        pages.insert(pages.begin(), folder_ / "site");
        if (from_a_server) {
            pages.insert(pages.begin(), "--serve");
        }
        pages.insert(pages.begin(), {"node", LIFEBREAK_TEST_FOLDER "/browse.cjs"});
        const Outcome outcome = run_process({pages});
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return Value::parse(outcome.output);
    }

    Replay replay(const std::string& game, std::uint64_t number) {
        return load_replay(replay_file(folder_ / game, number).string());
    }

    ScratchFolder folder_;
};

Value scores_in(const std::vector<PlayerResult>& players) {
    Value scores;
    for (const PlayerResult& player : players) {
        scores.push_back(with_commas(player.standing.score));
    }
    return scores;
}

/// The cells of each seat's colour in a picture of Territory's field, which has 12 pixels a cell.
constexpr std::string_view land_on_show = R"js((() => {
    const {data} = all("canvas")[0].getContext("2d").getImageData(0, 0, 1200, 1200), land = [0, 0];
    for (let cell = 0; cell < 10000; cell++) {
        const [red, green] = data.subarray(4 * (Math.floor(cell / 100) * 12 * 1200 + cell % 100 * 12));
        if (Math.abs(red - green) > 20) land[red > green ? 1 : 0]++;
    }
    return land;
})())js";

TEST_F(Site, ShowsTheStandingsWhoBeatWhomAndAGameFromAFileOrAWebHost) {
    const Value played =
        play("territory", {"builtin:wanderer", "builtin:surveyor", "builtin:backtracker", "--rounds", "2"});
    const Replay third = replay("territory", 3);
    Playback playback{third, {}};
    while (playback.match().ticks() < 700) {
        playback.tick();
    }
    for (const bool from_a_server : {false, true}) {
        const Value seen = browse(
            {"",
             R"([texts("td.bot"), texts("td strong"), all(".range").map((bar) => bar.offsetWidth), texts(".notice")])",
             "#crosstable", R"(texts("tbody tr:last-child .cell"))", "#game=3",
             fmt::format(R"([texts(".score"), {0}, all("polyline").map((line) => line.points.numberOfItems),
                            (all("input")[0].value = 700, all("input")[0].dispatchEvent(new Event("input")), texts(".score")), {0},
                            (all(".play")[0].click(), await painted(), await painted(), +all("input")[0].value)])",
                         land_on_show)},
            from_a_server);
        for (int rank = 0; rank < 3; ++rank) {
            const Value& bot = played["standings"][rank];
            EXPECT_EQ(seen[0][0][rank], bot["name"]);
            EXPECT_EQ(seen[0][1][rank], std::to_string(std::lround(bot["rating"].get<double>())));
            EXPECT_NEAR(seen[0][2][rank].get<double>() / seen[0][2][0].get<double>(),
                        bot["error"].get<double>() / played["standings"][0]["error"].get<double>(), 0.03);
        }
        EXPECT_THAT(seen[0][3].dump(), HasSubstr("not yet reliable"));
        EXPECT_EQ(seen[1], (Value{"0–4", "0–4", ""}));

        EXPECT_EQ(seen[2][0], scores_in(third.result.players));
        EXPECT_EQ(seen[2][3], scores_in(playback.player_results()));
        for (int seat = 0; seat < 2; ++seat) {
            // The walkers hide a few cells.
            EXPECT_NEAR(seen[2][1][seat].get<int>(), static_cast<int>(third.result.players[seat].standing.score), 8);
            EXPECT_NEAR(seen[2][4][seat].get<int>(), static_cast<int>(playback.match().standing(seat).score), 8);
            EXPECT_GT(seen[2][2][seat], 100);
        }
        EXPECT_GT(seen[2][5], 700);
    }
}

TEST_F(Site, TheLastFrameOfEveryKindOfGameShowsTheRecordedScore) {
    for (const Game game : every_game) {
        if (seat_count(game) == 0 || game == Game::territory) {
            continue;
        }
        const std::string name{to_string(game)};
        std::vector<std::string> arguments{"builtin:medium", "builtin:hard", "--rounds", "1", "--ticks", "601"};
        if (has_swarm(game)) {
            arguments.insert(arguments.end(), {"--balls", "2000"});
        }
        play(name, arguments);
        const Value seen = browse({"#game=2", R"([texts(".score"), texts("output")[0],
            new Set(new Uint32Array(all("canvas")[0].getContext("2d").getImageData(0, 0, 600, 600).data.buffer)).size])"})
            [0];
        const MatchResult recorded = replay(name, 2).result;
        EXPECT_GT(recorded.players[0].standing.score, 0) << name;
        EXPECT_EQ(seen[0], scores_in(recorded.players)) << name;
        EXPECT_THAT(seen[1].get<std::string>(), testing::EndsWith(fmt::format("move {}", recorded.ticks))) << name;
        EXPECT_GT(seen[2], 2) << name;
    }
}

TEST_F(Site, NamesLogsAndFaultsStayText) {
    const std::string markup = "<script>alert(1)</script><img src=x onerror=alert(2)>\"'&amp;\u2028${alert(3)}";
    const std::string formula = "=cmd|' ';A1,\"<script>alert(4)<script>.js";
    fs::create_directory(folder_ / "bots");
    folder_.write("bots/<img src=x onerror=alert(5)>.txt", "");
    folder_.write("bots/" + formula, fmt::format(R"(const text = {}; let n = 0;
        function think() {{ if (++n === 3) throw new Error(text); }}
        onmessage = ({{data}}) => {{ console.log(text); think(); postMessage({{id: data.id, direction: "<b>"}}); }};)",
                                                 Value(markup).dump()));
    play("territory", {folder_ / "bots", "builtin:wanderer", "--rounds", "1", "--ticks", "50"});

    const std::string text_and_markup = R"([all("main")[0].textContent, all("main script, main img, main b").length])";
    const Value seen =
        browse({"", text_and_markup, "#crosstable", text_and_markup, "#bot=0", text_and_markup, "#game=1",
                text_and_markup, "#game=1&move=2", R"([texts(".line.latest a"), texts(".line.later a")])"});
    for (int page = 0; page < 4; ++page) {
        EXPECT_THAT(seen[page][0].get<std::string>(), HasSubstr(formula));
        EXPECT_EQ(seen[page][1], 0);
    }
    EXPECT_THAT(seen[0][0].get<std::string>(),
                AllOf(HasSubstr("100% invalid"), HasSubstr("<img src=x onerror=alert(5)>.txt")));
    for (const int page : {2, 3}) {
        EXPECT_THAT(seen[page][0].get<std::string>(),
                    AllOf(HasSubstr(fmt::format("1{0}2{0}", markup)), HasSubstr("threw Error: " + markup),
                          HasSubstr("in think (=cmd")));
    }
    EXPECT_EQ(seen[4], Value::parse(R"([["2"], ["3"]])"));

    const std::string csv = contents_of(folder_ / "site/standings.csv");
    EXPECT_THAT(csv, AllOf(testing::StartsWith("rank,name,rating,error,"), HasSubstr("\n1,builtin:wanderer,"),
                           HasSubstr("\n2,\"'=cmd|' ';A1,\"\"<script>alert(4)<script>.js\","), Not(HasSubstr(",\"=")),
                           Not(HasSubstr(",="))));
    EXPECT_THAT(contents_of(folder_ / "site/report-files/tournament.js"), Not(HasSubstr(folder_.path().string())));
}

TEST_F(Site, ALargeFieldHasAPictureASearchAndPagesThatLeadToEachOther) {
    std::vector<std::string> arguments(60, "builtin:wanderer");
    arguments.insert(arguments.end(), {"--rounds", "1", "--ticks", "20"});
    play("territory", arguments);
    fs::remove(replay_file(folder_ / "territory", 4));
    ASSERT_EQ(run_process({{LIFEBREAK_PROGRAM, "report", folder_ / "territory", folder_ / "site"}}).exit_code, 0);
    const Value seen =
        browse({"", R"js([(all("input")[0].value = "(42", all("input")[0].dispatchEvent(new Event("input")),
                                        texts("tr:not([hidden]) td.bot")),
                                       (all("tr:not([hidden]) td.bot a")[0].click(), await painted(), await shown(), texts("h1")),
                                       (all(".watch a")[0].click(), await painted(), await shown(), texts(".tile .name"))])js",
                "#crosstable", R"(all("canvas")[0].getContext("2d").getImageData(0, 0, 1380, 1380).data
                                                     .filter((byte, place) => place % 4 === 3 && byte > 0).length / 23 ** 2)",
                "#game=4", R"(texts(".notice"))"});
    EXPECT_EQ(seen[0][0], Value{"builtin:wanderer (42)"});
    EXPECT_EQ(seen[0][1], seen[0][0]);
    EXPECT_THAT(seen[0][2].dump(), HasSubstr("(42)"));
    EXPECT_EQ(seen[1], 60);
    EXPECT_THAT(seen[2].dump(), HasSubstr("missing or damaged"));
}

TEST_F(Site, ReplacesOnlyAnEarlierReportAndNeedsNoResultsFolder) {
    const auto report = [&](const std::string& rounds) {
        return run_process({{LIFEBREAK_PROGRAM, "tournament", "territory", "builtin:wanderer", "builtin:surveyor",
                             "--ticks", "9", "--rounds", rounds, "--report", folder_.path()}});
    };
    folder_.write("index.html", "mine");
    const Outcome refused = report("2");
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.errors, HasSubstr("has its own index.html"));
    EXPECT_EQ(contents_of(folder_ / "index.html"), "mine");

    fs::rename(folder_ / "index.html", folder_ / "notes.html");
    EXPECT_EQ(report("2").exit_code, 0);
    EXPECT_TRUE(fs::exists(folder_ / "report-files/games/4.js"));
    EXPECT_EQ(report("1").exit_code, 0);
    EXPECT_FALSE(fs::exists(folder_ / "report-files/games/4.js"));
    EXPECT_EQ(contents_of(folder_ / "notes.html"), "mine");
    EXPECT_EQ(std::distance(fs::directory_iterator{folder_.path()}, {}), 4);
}

} // namespace
} // namespace lifebreak
