#include "program.hpp"

#include "testing/waiting.hpp"

namespace lifebreak {
namespace {

#if LIFEBREAK_SCRIPT_BOTS

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string script_walking_for(int moves) {
    return "var left = " + std::to_string(moves) + R"(;
        onmessage = function (e) {
            if (left-- === 0) throw 'tired';
            postMessage({id: e.data.id, direction: ['up', 'down', 'left', 'right'][Math.random() * 4 | 0]});
        };)";
}

TEST(BotMatch, RecordsAReplayThatNeedsNoBotFile) {
    const ScratchFolder folder;
    const std::string bot = folder.write("mine.js", script_walking_for(4'000));
    const auto played =
        json_from(program({"match", "territory", bot, "--seed", "5", "--record", folder / "game.json"}));
    EXPECT_EQ(played["ticks"], 5'000);
    EXPECT_EQ(played["winner"], 1);
    EXPECT_EQ(played["players"][0]["fault"], "mine.js threw tired (line 3, message 4,001)");
    EXPECT_EQ(played["players"][1]["name"], "builtin:surveyor");
    std::filesystem::remove(bot);
    EXPECT_EQ(json_from(program({"replay", folder / "game.json"})), played);
}

TEST(BotMatch, RunsModernScriptsOnNodeWhateverTheirNames) {
    const ScratchFolder folder;
    const std::string bot = folder.write("it's $(mine).js", R"(
        const fs = require("fs"), file = new Map([[0, "left"]]);
        onmessage = ({data}) => postMessage({id: data.id, direction: file.get(0)});)");
    const auto player = json_from(program({"match", "territory", "node:" + bot, "--ticks", "200"}))["players"][0];
    EXPECT_EQ(player["fault"], nullptr);
    EXPECT_EQ(player["name"], "node:it's $(mine).js");
    EXPECT_GT(player["score"], 1);
}

TEST(BotMatch, CommonMistakesGetAdviceOfTheirOwn) {
    const ScratchFolder folder;
    const auto check = [](const std::string& bot) { return program({"check-bot", "territory", bot, "--ticks", "9"}); };
    expect_refusal(check(folder.write("bot.py", "import json")), 2, "exec:python");
    EXPECT_THAT(run_process(check(folder.write("open.js", "onmessage = function (e) {\n"))).output,
                AllOf(HasSubstr("not closed"), Not(HasSubstr("ES5"))));
    EXPECT_THAT(run_process(check("exec:echo {id: 1} && sort")).output, HasSubstr("double quotes"));
    EXPECT_THAT(
        run_process(
            check(folder.write("up.js", "onmessage = function (e) { postMessage({id: e.data.id, direction: 'UP'}); }")))
            .output,
        HasSubstr("message 1 has the direction \"UP\""));
}

TEST(BotMatch, SeatsScriptsInEveryPaddleGame) {
    for (const char* game : {"classic", "living", "duel"}) {
        const auto player = json_from(program({"match", game, "builtin:sniper", "--ticks", "900"}))["players"][0];
        EXPECT_EQ(player["fault"], nullptr) << game;
        EXPECT_GT(player["score"], 0) << game;
    }
}

TEST(CheckBot, ReportsTheBudgetOfASoundBot) {
    const Outcome outcome = run_process(program({"check-bot", "territory", "builtin:wanderer", "--ticks", "50"}));
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.output, AllOf(testing::ContainsRegex("fault +none"),
                                      testing::ContainsRegex("budget +.+ instructions a message"),
                                      Not(testing::ContainsRegex("budget +. instructions"))));
}

TEST(CheckBot, ShowsTheFaultyLineTheLogAndIdleAnswers) {
    const ScratchFolder folder;
    const std::string bot = folder.write("typo.js", "onmessage = function (e) {\n"
                                                    "  console.log('hello');\n"
                                                    "  postMessage({id: e.data.id, direction: 'Up'});\n"
                                                    "  onmessage = function () { oops(); };\n"
                                                    "};");
    const Outcome outcome = run_process(program({"check-bot", "territory", bot}));
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("typo.js threw ReferenceError"), HasSubstr("  | hello"),
                                      testing::ContainsRegex("line 4 +onmessage = function \\(\\) \\{ oops"),
                                      HasSubstr("1 of its answers did nothing")));
    EXPECT_THAT(outcome.errors, HasSubstr(bot + ":4:"));
}

TEST(BotCommands, PrintANameALogAndAFaultAsText) {
    const ScratchFolder folder;
    const std::string bot =
        folder.write("%s{}$(x)\x1b[31m\n\xff.js", R"js(console.log('\u001b[2J\r'); throw '\u009b\u0007';)js");
    for (std::vector<std::string> arguments : {std::vector<std::string>{"match", "territory", bot, "--logs"},
                                               {"check-bot", "territory", bot},
                                               {"tournament", "territory", bot, bot, "--rounds", "1"}}) {
        arguments.insert(arguments.end(), {"--ticks", "5"});
        const Outcome outcome = run_process(program(arguments));
        EXPECT_THAT(outcome.output, HasSubstr("%s{}$(x)\\x1b[31m\\n"));
        EXPECT_THAT(outcome.output + outcome.errors, AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\r")),
                                                           Not(HasSubstr("\a")), Not(HasSubstr("\xc2\x9b"))));
        arguments.emplace_back("--json");
        EXPECT_TRUE(nlohmann::json::accept(run_process(program(arguments)).output));
    }
}

TEST(NewBot, WritesAStarterThatPlaysAndOverwritesNothing) {
    const ScratchFolder folder;
    for (const std::string game : {"territory", "classic", "duel"}) {
        EXPECT_THAT(run_process(program({"new-bot", game, folder / game})).output,
                    HasSubstr("lifebreak check-bot " + game));
        const auto checked = json_from(program({"check-bot", game, folder / game + ".js", "--ticks", "600"}));
        EXPECT_EQ(checked["fault"], nullptr);
        EXPECT_EQ(checked["idle_answers"], 0);
        EXPECT_GT(checked["match"]["players"][0]["score"], 1);
    }
    expect_refusal(program({"new-bot", "duel", folder.write("mine.js", "mine")}), 2, "is there already");
    EXPECT_EQ(contents_of(folder / "mine.js"), "mine");
    expect_refusal(program({"new-bot", "swarm", folder / "other.js"}), 2, "takes no scripts");
}

TEST(TournamentCommand, ShowsWhatWasSkippedAndABotThatOnlyAnswersUp) {
    const ScratchFolder folder;
    folder.write("up.mjs",
                 "onmessage = ({data}) => { console.log('going'); postMessage({id: data.id, direction: 'UP'}); };");
    folder.write("late.js.txt", "");
    const ScratchFolder results;
    std::vector<std::string> arguments{
        "tournament", "territory", folder.path().string(), "builtin:wanderer", "--ticks", "10", "--rounds",
        "1",          "--results", results.path().string()};
    const Outcome outcome = run_process(program(arguments));
    EXPECT_THAT(outcome.errors, HasSubstr("Skipped " + folder / "late.js.txt: its name does not end in .js"));
    EXPECT_THAT(
        outcome.output,
        AllOf(testing::ContainsRegex("100% +0 +up.mjs"), HasSubstr("not yet reliable"),
              HasSubstr("up.mjs gave 20 invalid answers of 20: the answer to message 1 has the direction \"UP\"")));
    EXPECT_THAT(run_process(program({"replay", results / "games/000001.replay", "--logs"})).errors,
                HasSubstr("   10 | going"));

    folder.write("late.js", script_walking_for(99));
    const auto json = json_from(program(arguments));
    EXPECT_EQ(json["resumed_games"], 2);
    EXPECT_EQ(json["joined"], nlohmann::json{"late.js"});
    EXPECT_EQ(json["skipped"][0]["file"], folder / "late.js.txt");
    EXPECT_EQ(json["reliable"], false);
    EXPECT_EQ(json["standings"][2]["invalid"], 40);
    EXPECT_THAT(json["engines"][0].get<std::string>(), HasSubstr("QuickJS 20"));
    arguments.emplace_back("--csv");
    EXPECT_THAT(run_process(program(arguments)).output, HasSubstr("\n3,up.mjs,"));
}

TEST(TournamentCommand, ResumesAfterAnInterruptionOrAKillToTheSameStandings) {
    const ScratchFolder folder;
    folder.write("a.js", script_walking_for(1'000));
    folder.write("b.js", "Math.random();" + script_walking_for(1'000));
    std::vector<std::string> arguments{"tournament", "territory", folder.path().string(), "--rounds", "30",
                                       "--ticks",    "1000"};
    const auto whole = json_from(program(arguments));
    EXPECT_EQ(whole["games"], 60);
    EXPECT_EQ(whole["moves"], 60 * 2'000);
    const auto& best = whole["standings"][0];
    EXPECT_EQ(best["wins"].get<int>() + best["draws"].get<int>() + best["losses"].get<int>(), 60);
    EXPECT_GE(best["rating"], whole["standings"][1]["rating"]);
    EXPECT_GT(best["error"], 0);

    arguments.insert(arguments.end(), {"--results", folder / "results", "--jobs", "1"});
    for (const auto& [code, game] : {std::pair{130, "000003.replay"}, {137, "000030.replay"}}) {
        const std::string replay = folder / "results/games/" + game;
        Process run{program(arguments)};
        ASSERT_TRUE(comes_true([&] { return std::filesystem::exists(replay); }));
        code == 130 ? run.press_ctrl_c() : run.kill();
        EXPECT_EQ(run.wait().exit_code, code);
    }
    const auto resumed = json_from(program(arguments));
    EXPECT_GE(resumed["resumed_games"], 29);
    EXPECT_EQ(resumed["standings"], whole["standings"]);
}

#else

TEST(WithoutScriptBots, AskingForOneSaysWhatElseToUse) {
    constexpr std::string_view cause = "is a JavaScript bot, and this Lifebreak was built without them";
    expect_refusal(program({"match", "territory", "builtin:wanderer"}), 1, cause);
    expect_refusal(program({"check-bot", "territory", "builtin:wanderer"}), 1, cause);
    expect_refusal(program({"tournament", "territory", "builtin:wanderer", "builtin:surveyor"}), 1, cause);
}

TEST(WithoutScriptBots, NodeStillRunsAScript) {
    const ScratchFolder folder;
    const std::string bot = folder.write("still.js", "onmessage = e => postMessage({id: e.data.id, target: 99});");
    const nlohmann::json played = json_from(program({"match", "duel", "node:" + bot, "--ticks", "20"}));
    EXPECT_EQ(played["players"][0]["name"], "node:still.js");
    EXPECT_EQ(played["players"][0].value("fault", nlohmann::json{}), nullptr);
}

#endif

} // namespace
} // namespace lifebreak
