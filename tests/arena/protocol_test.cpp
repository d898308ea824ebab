#include "bouts.hpp"

#include "bot_runner/limits.hpp"
#include "cpu/reference_engine.hpp"
#include "game/match_json.hpp"
#include "game/territory_match.hpp"
#include "support/text.hpp"
#include "testing/errors.hpp"
#include "testing/scratch_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lifebreak {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

std::vector<Json> logged_json(const Bout& bout) {
    const std::string log = bout.monitor->log();
    std::vector<Json> lines;
    for (const std::string_view line : split(trimmed(log), '\n')) {
        lines.push_back(Json::parse(line));
    }
    return lines;
}

std::string moves_of(const Bout& bout) {
    return moves_text(bout.replay.log.inputs[0]);
}

TEST(Protocol, TerritoryTellsOnlyWhetherTheLastMoveWorkedUnderFreshIds) {
    const Bout bout = play_bout(
        script_bot("onmessage = function (e) { console.log(e.data); postMessage({id: e.data.id, direction: 'up'}); };"),
        120);
    const std::vector<Json> messages = logged_json(bout);
    ASSERT_EQ(messages.size(), 120);
    EXPECT_EQ(messages[0], (Json{{"id", messages[0]["id"]}}));
    std::set<int> ids;
    for (std::uint64_t number = 1; number < messages.size(); ++number) {
        const bool worked = number < bout.score(0);
        EXPECT_EQ(messages[number], (Json{{"id", messages[number]["id"]}, {"done", worked}, {"success", worked}}));
        ids.insert(messages[number]["id"].get<int>());
    }
    EXPECT_EQ(ids.size(), 119);
}

TEST(Protocol, AScriptIsToldWhetherEachMoveWorked) {
    // It walks in long straight lines, so that it keeps running into the other.
    const Bot bot = script_bot(R"(var way = 0; onmessage = function (e) {
        console.log(e.data.done ? 1 : 0);
        if (!e.data.done || Math.random() < 0.03) way = Math.random() * 5 | 0;
        postMessage({id: e.data.id, direction: ['up', 'down', 'left', 'right'][way]});
    };)");
    MatchSettings settings = default_settings(Game::territory);
    for (settings.seed = 0; settings.seed < 5; ++settings.seed) {
        const auto monitor = std::make_shared<BotMonitor>();
        Players players;
        players.push_back(make_player(bot, settings, 0));
        players.push_back(make_player(bot, settings, 1, monitor));
        TerritoryMatch match{settings};
        std::string truth;
        while (match.ticks() < 1'500) {
            truth += match.walker(1).moved ? "1\n" : "0\n";
            play_tick(match, players);
        }
        ASSERT_TRUE(monitor->log() == truth) << "seed " << settings.seed;
    }
}

TEST(Protocol, TheFirstAnswerIsAMoveWhateverItsId) {
    const std::string later = "function (e) { postMessage({id: e.data.id, direction: 'down'}); };";
    for (const std::string& script : {
             "onmessage = function () { postMessage({direction: 'left'}); onmessage = " + later + "};",
             "postMessage({id: 'ready', direction: 'left'}); onmessage = function () { onmessage = " + later + "};",
         }) {
        const Bout bout = play_bout(script_bot(script), 5);
        EXPECT_EQ(bout.fault(), "no fault");
        EXPECT_EQ(moves_of(bout), "ld");
    }
}

TEST(Protocol, EveryWayOfWritingAWorkerPlays) {
    const std::string answer = "function (e) { self.postMessage({id: e.data.id, direction: 'left'}); }";
    for (const std::string& script : {
             "'use strict'; onmessage = " + answer,
             "var onmessage = " + answer,
             "self.onmessage = " + answer,
             "(function (scope) { scope.onmessage = " + answer + "})(this);",
             "function onmessage(e) { (" + answer + ")(e); }",
             "addEventListener('message', " + answer + ", false); addEventListener('error', function () { throw 1; });",
             "function bad() { throw 1; } self.addEventListener('message', bad); removeEventListener('message', bad);"
             "onmessage = " +
                 answer,
             "onmessage = function (e) { setTimeout(" + answer + ", 5000, e); };",
             "setTimeout(function () { onmessage = " + answer + "}, 10);",
             "clearInterval(setInterval(function () { throw 1; }, 1)); onmessage = " + answer,
             "var map = new Int8Array(40000); console.time('x'); console.warn('hm'); onmessage = " + answer,
             "#!/usr/bin/env node\nonmessage = " + answer,
             "function fill(n) { return n && 1 + fill(n - 1); } fill(10000); onmessage = " + answer,
         }) {
        const Bout bout = play_bout(script_bot(script), 10);
        EXPECT_EQ(bout.fault(), "no fault") << script;
        EXPECT_EQ(moves_of(bout), "l") << script;
    }
}

TEST(Protocol, AnUnknownDirectionUsesUpTheMove) {
    const Bout bout = play_bout(
        script_bot("var n = 0; onmessage = function (e) {"
                   "postMessage({id: e.data.id, direction: ['up', 'sideways', 3, undefined, 'down'][n++]}); };"),
        5);
    EXPECT_EQ(bout.fault(), "no fault");
    EXPECT_EQ(moves_of(bout), "u...d");
    EXPECT_EQ(bout.monitor->usage().idle_answers, 3);
}

TEST(Protocol, TheSeedAloneDecidesRandomNumbersTheClockAndTheInstructionCount) {
    const Bot bot = walker_that("var until = Date.now() + 2, spins = 0; while (Date.now() < until) spins++;"
                                "var order = []; [1, 2, 3, 4, 5, 6].sort(function (a, b) { order.push(a); return 0; });"
                                "console.log(Math.random(), new Date().toString(), performance.now(), spins, order);");
    const Bout once = play_bout(bot, 20);
    const Bout again = play_bout(bot, 20);
    EXPECT_EQ(once.fault(), "no fault");
    EXPECT_THAT(once.monitor->log(), HasSubstr("Jan 01 2014"));
    EXPECT_EQ(once.monitor->log(), again.monitor->log());
    EXPECT_EQ(once.monitor->usage().instructions, again.monitor->usage().instructions);
    EXPECT_EQ(once.replay.result, again.replay.result);
    EXPECT_NE(moves_of(once), moves_of(play_bout(bot, 20, Game::territory, 2)));
}

TEST(Protocol, InstructionsAreCountedExactly) {
    const auto cost = [](int turns) {
        const Bot bot = walker_that("for (var i = 0; i < " + std::to_string(turns) + "; i++) {}");
        return play_bout(bot, 1).monitor->usage().instructions;
    };
    const std::uint64_t a_turn = cost(11) - cost(10);
    EXPECT_GT(a_turn, 0);
    EXPECT_EQ(cost(300'010) - cost(10), 300'000 * a_turn);
}

TEST(Protocol, TheBankPaysOnlyForWhatPassesTheAllowanceAndNeverRefills) {
    Budget budget{{.allowance = 10, .bank = 100}};
    for (const int amount : {10, 70, 0, 0, 50}) {
        budget.start_next_message();
        budget.spend(amount);
    }
    EXPECT_EQ(budget.drawn(), 100);
    EXPECT_FALSE(budget.overdrawn());
    budget.spend(1);
    EXPECT_TRUE(budget.overdrawn());

    const Bout heavy = play_bout(walker_that("for (var i = 0; i < 1000000; i++) {}"), 100);
    const BotUsage usage = heavy.monitor->usage();
    EXPECT_THAT(heavy.fault(), HasSubstr("instruction budget"));
    EXPECT_EQ(usage.messages, 1 + instruction_quota.bank / (usage.most_instructions - instruction_quota.allowance));
}

TEST(Protocol, GarbageDoesNotCountAsMemory) {
    const Bout bout = play_bout(walker_that("var loop = {bytes: new Uint8Array(8 << 20)}; loop.self = loop;"), 30);
    EXPECT_EQ(bout.fault(), "no fault");
}

TEST(Protocol, ALogKeepsItsLatestLinesAsText) {
    const Bout bout =
        play_bout(walker_that(R"js(console.log('move', n, {at: [1]}, '%s{} \u001b[2J \ud83d\ude00');)js"), 5'000);
    EXPECT_EQ(bout.fault(), "no fault");
    EXPECT_THAT(bout.monitor->log(), AllOf(testing::StartsWith("move "), testing::SizeIs(testing::Lt(100'000)),
                                           EndsWith("move 5000 {\"at\":[1]} %s{} \\x1b[2J \xf0\x9f\x98\x80\n")));
}

TEST(Protocol, APaddleBotSeesItselfAtTheBottomFromEitherSeat) {
    const Bot bot =
        script_bot("onmessage = function (e) { if (e.data.tick % 60 === 0) { e.data.wall.rows = "
                   "e.data.wall.rows.length; console.log(e.data); } postMessage({id: e.data.id, target: 90}); };");
    const MatchSettings settings = default_settings(Game::duel);
    const std::array monitors{std::make_shared<BotMonitor>(), std::make_shared<BotMonitor>()};
    Players players;
    players.push_back(make_player(bot, settings, 0, monitors[0]));
    players.push_back(make_player(bot, settings, 1, monitors[1]));
    const auto match = start_match(settings, MatchBackend{make_reference_engine});
    while (match->ticks() <= 60) {
        play_tick(*match, players);
    }
    for (const auto& monitor : monitors) {
        const Json seen = logged_json({.monitor = monitor}).back();
        EXPECT_EQ(seen["tick"], 60);
        EXPECT_EQ(seen["field"], (Json{{"width", 400}, {"height", 600}, {"border", 10}}));
        EXPECT_EQ(seen["paddle"]["x"], 90);
        EXPECT_EQ(seen["paddle"]["y"], 545);
        EXPECT_EQ(seen["opponent"]["paddle"]["x"], 310);
        EXPECT_EQ(seen["opponent"]["paddle"]["y"], 55);
        EXPECT_GT(seen["lives"], 0);
        EXPECT_GT(seen["wall"]["rows"], 0);
        EXPECT_TRUE(seen["balls"][0]["vy"].is_number());
    }
}

TEST(Protocol, TheWallInAMessageLosesTheBricksThatAreHit) {
    const Bot bot =
        script_bot("onmessage = function (e) { var seen = e.data;"
                   "if (seen.score + seen.wall.rows.join('').split('#').length - 1 !== 60) throw 'miscount';"
                   "postMessage({id: seen.id, target: seen.balls[0].x}); };");
    const Bout bout = play_bout(bot, 1'000, Game::classic);
    EXPECT_EQ(bout.fault(), "no fault");
    EXPECT_GT(bout.score(0), 2);
}

TEST(Protocol, AProgramPlaysByLinesOfJsonAndLogsToStandardError) {
    const Bout bout =
        play_bout(load_bot(Game::territory, "exec:bash '" LIFEBREAK_BOTS_FOLDER "/exec/bouncer.sh'"), 300);
    EXPECT_EQ(bout.fault(), "no fault");
    EXPECT_GT(bout.score(0), 100);
    EXPECT_EQ(bout.monitor->log(), "Standard error is the log.\n");

    const Bout paddle = play_bout(program_bot(R"(sed -u 's/,.*/,"target":7e1}\r\n/')"), 50, Game::classic);
    EXPECT_EQ(paddle.fault(), "no fault");
    EXPECT_EQ(paddle.replay.log.inputs[0].back().value, 70);
}

TEST(BotFiles, ABotPlaysTheSameHoweverItWasSaved) {
    const ScratchFolder folder;
    const std::string clean = walker_that("if (n === 9) throw new Error('stop'); // a comment").sources[0].text;
    const auto play_file = [&](const std::string& text) {
        return play_bout(load_bot(Game::territory, folder.write("bot.js", text)), 20).replay.result;
    };
    const auto replaced = [&](char old, const std::string& replacement) {
        std::string text;
        for (const char letter : clean) {
            text += letter == old ? replacement : std::string{letter};
        }
        return text;
    };
    const MatchResult expected = play_file(clean);
    EXPECT_EQ(expected.players[0].fault, "bot.js threw Error: stop (line 3, message 9)");
    for (const std::string& text : {"\xef\xbb\xbf" + clean, replaced('\n', "\r\n"), replaced('\n', "\r"),
                                    replaced('\n', " // gr\xfc\xdf\n"), replaced(' ', "\xc2\xa0")}) {
        EXPECT_EQ(play_file(text), expected) << text;
    }
    EXPECT_EQ(play_file(as_utf16(clean)), expected);
    EXPECT_THAT(error_of([&] { return play_file(std::string(max_script_bytes + 1, ' ')); }), HasSubstr("at most"));
}

TEST(BotFiles, AMistakenBotSaysWhatToWrite) {
    const auto error = [](Game game, const std::string& spec) {
        return error_of([&] { return load_bot(game, spec); });
    };
    EXPECT_THAT(error(Game::territory, "builtin:hard"), HasSubstr("choose from builtin:backtracker, builtin:surveyor"));
    EXPECT_THAT(error(Game::duel, "sniper"), HasSubstr("the built-in bot is builtin:sniper"));
    EXPECT_THAT(error(Game::duel, "exec: "), HasSubstr("needs a command"));
    EXPECT_THAT(error(Game::duel, "missing.js"), HasSubstr("cannot open missing.js"));
    EXPECT_THAT(error(Game::swarm, "builtin:hard"), HasSubstr("swarm takes no bots"));
}

TEST(Protocol, InTheCampaignAScriptAimsAndServes) {
    const Bout bout = play_bout(script_bot(R"(onmessage = ({data}) => {
        console.log({...data.campaign, ball: data.balls[0]});
        postMessage({id: data.id, target: 70, serve: data.tick >= 3});
    };)"),
                                6, Game::campaign);
    const std::vector<Json> seen = logged_json(bout);
    EXPECT_EQ(seen.at(3)["holding"], true);
    EXPECT_EQ(seen.at(3)["level"], 1);
    EXPECT_EQ(seen.at(3)["rule"], "Fuse");
    EXPECT_EQ(seen.at(4)["holding"], false);
    EXPECT_LT(seen.at(4)["ball"]["vx"], 0);
    EXPECT_EQ(seen.at(4)["ball"]["vx"], seen.at(4)["ball"]["vy"]);
}

} // namespace
} // namespace lifebreak
