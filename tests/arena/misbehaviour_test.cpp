#include "bouts.hpp"

#include "game/playback.hpp"
#include "testing/waiting.hpp"

#include <gmock/gmock.h>

#include <future>

namespace lifebreak {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

struct Misdeed {
    std::string name;
    Bot bot;
    /// A regular expression for its fault.
    std::string blame;
};

void PrintTo(const Misdeed& misdeed, std::ostream* out) {
    *out << misdeed.name;
}

Bot script_that_later(const std::string& action) {
    return walker_that("if (n === 10) { " + action + " }");
}

/// It walks left for nine messages, and then runs `action` with the tenth's id in $id and the ninth's in $old.
Bot program_that_later(const std::string& action) {
    return program_bot(R"(n=0; while read -r line; do n=$((n + 1)); old=$id; id=${line#*:}; id=${id%%[,\}]*}
        if [ $n = 10 ]; then )" +
                       action + R"(; fi; echo "{\"id\":$id,\"direction\":\"left\"}"; done)");
}

std::vector<Misdeed> misdeeds() {
    return {
        {"LoopsForever", script_that_later("for (;;) {}"), "instruction budget \\(line 3, message 10\\)"},
        {"CatchesTheStop", script_that_later("for (;;) { try { for (;;) {} } catch (e) {} finally { continue; } }"),
         "instruction budget \\(line 3"},
        {"LoopsInAGetter", script_that_later("postMessage({get id() { for (;;) {} }});"), "instruction budget"},
        {"HangsInARegularExpression",
         script_that_later("for (;;) try { /^(a+)+$/.test(Array(50).join('a') + 'b'); } catch (e) {}"),
         "processor time \\(line 3, message 10\\)"},
        {"HoardsMemory", script_that_later("for (;;) try { kept.push(new Uint8Array(100000)); } catch (e) {}"),
         "ran out of memory \\(line 3, message 10\\)"},
        {"HoardsSmallThings", script_that_later("for (;;) kept = {next: kept, name: 'n' + n++};"), "ran out of memory"},
        {"DoublesAString", script_that_later("for (var s = 'x';;) s += s;"), "ran out of memory"},
        {"Recurses", script_that_later("(function f() { return 1 + f(); })();"), "stack limit \\(line 3"},
        {"RecursesThroughNativeCode", script_that_later("(function f() { [1].forEach(f); })();"), "RangeError"},
        {"ChainsPromisesForever", script_that_later("(function f() { Promise.resolve().then(f); })();"),
         "instruction budget \\(.*message 10\\)"},
        {"AwaitsForever", script_that_later("(async () => { for (;;) try { await 0; } catch {} })();"),
         "instruction budget"},
        {"SwallowsTheStopInAPromise",
         script_that_later("(function f() { (async () => { await 0; for (;;) {} })().catch(f); })();"),
         "instruction budget"},
        {"LoopsInAnAsyncFunction", script_that_later("(async () => { await 0; for (;;) {} })();"),
         "instruction budget \\(line 3, message 10\\)"},
        {"SetsTimersForever", script_that_later("return setInterval(() => {}, 0);"), "instruction budget"},
        {"AwaitsWhatNeverComes", script_that_later("return new Promise(() => {}).then(() => postMessage({}));"),
         "gave no reply \\(message 10\\)"},
        {"RejectsAPromise", script_that_later("(async () => { await 0; null.x; })();"),
         "threw TypeError: .*\\(line 3, message 10\\)"},
        {"WaitsOnAnAtomic", script_that_later("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"),
         "threw TypeError"},
        {"AsksForAHugeBuffer", script_that_later("try { new ArrayBuffer(2e9); } catch {}"), "ran out of memory"},
        {"ImportsFromOutside", script_that_later("import('../other.js');"),
         R"(cannot import "../other.js", which is outside the bot's folder \(line 3, message 10\))"},
        {"ImportsTheEnginesSystemModule", script_that_later("import('o' + 's');"), "outside the bot's folder"},
        {"FloodsReplies", script_that_later("for (;;) postMessage({id: event.data.id, direction: 'up'});"),
         "answered one message twice \\(line 3"},
        {"FloodsTheLog", script_that_later("for (var s = Array(999).join('x');;) console.log(s);"), "flooded its log"},
        {"RepeatsAnOldId", walker_that("if (n === 10) event.data.id = kept; kept = event.data.id;"), "old id"},
        {"InventsAnId", script_that_later("event.data.id = 0;"), "wrong id \\(message 10\\)"},
        {"DropsTheId", script_that_later("delete event.data.id;"), "without a number as its id"},
        {"AnswersNonsense", script_that_later("return postMessage('up');"), "answered \"up\", which is not an object"},
        {"AnswersNull", script_that_later("return postMessage(null);"), "answered null, which is not an object"},
        {"NeverAnswers", script_that_later("return;"), "gave no reply \\(message 10\\)"},
        {"Throws", script_that_later("missing();"), "threw ReferenceError: .*'missing'.* \\(line 3, message 10\\)"},
        {"ThrowsAnEscapeCode", script_that_later("throw 'a\\n\\u001b[2J{}';"), R"(threw a\\n\\x1b\[2J\{\} \(line 3)"},
        {"Exits", script_that_later("close();"), "exited"},
        {"ProgramNeverAnswers", program_that_later("sleep 600"), "gave no reply in time \\(message 10\\)"},
        {"ProgramExits", program_that_later("exit 3"), "exited with code 3 \\(message 10\\)"},
        {"ProgramCrashes", program_that_later("ulimit -c 0; kill -SEGV $$"), "crashed with SIGSEGV"},
        {"ProgramAnswersNonsense", program_that_later("echo hello"), "answered \"hello\", which is not a JSON object"},
        {"ProgramNestsDeeply", program_that_later("printf %30000s | tr ' ' '['; printf '%30000s\\n' | tr ' ' ']'"),
         "not a JSON object"},
        {"ProgramRepeatsAnOldId", program_that_later("id=$old"), "old id"},
        {"ProgramFloodsReplies", program_that_later(R"(yes "{\"id\":$id}")"), "twice \\(message 11\\)"},
        {"ProgramNeverEndsItsLine", program_that_later("tr '\\0' x </dev/zero"), "without finishing an answer"},
        {"ProgramFloodsTheLog", program_that_later("yes >&2"), "flooded its log"},
    };
}

class Misbehaviour : public testing::TestWithParam<Misdeed> {};

TEST_P(Misbehaviour, StopsThatBotAloneAndBlamesItByName) {
    const Misdeed& misdeed = GetParam();
    const Bout bout = play_bout(misdeed.bot, 200);
    EXPECT_THAT(bout.fault(), AllOf(StartsWith(misdeed.bot.name + " "), ContainsRegex(misdeed.blame)));
    EXPECT_THAT(bout.score(0), AllOf(testing::Gt(1), testing::Le(10)));
    EXPECT_EQ(bout.replay.result.players[1].fault, std::nullopt);
    EXPECT_GT(bout.score(1), 150);
    EXPECT_EQ(bout.replay.result.ticks, 200);
    EXPECT_LT(bout.monitor->log().size(), 100'000);
    Playback{parse_replay(replay_text(bout.replay), "it"), {}}.verify();
}

INSTANTIATE_TEST_SUITE_P(Bots, Misbehaviour, testing::ValuesIn(misdeeds()),
                         [](const auto& test) { return test.param.name; });

TEST(Loading, ABotThatCannotStartIsBlamedAtTheFirstMessage) {
    const auto fault = [](const Bot& bot) { return play_bout(bot, 3).fault(); };
    EXPECT_THAT(fault(script_bot("var a = 1;\n\nvar b = ;")), AllOf(HasSubstr("SyntaxError"), HasSubstr("(line 3,")));
    EXPECT_THAT(fault(script_bot("")), HasSubstr("no onmessage handler (message 1)"));
    EXPECT_THAT(fault(script_bot("\nwhile (true) {}")), HasSubstr("instruction budget (line 2, message 1)"));
    EXPECT_THAT(fault(script_bot("importScripts('x.js');")), HasSubstr("a bot is one file"));
    EXPECT_THAT(fault(script_bot("x = " + std::string(100'000, '['))), HasSubstr("RangeError"));
    EXPECT_THAT(fault(program_bot("./no-such-bot")), HasSubstr("the command was not found"));
}

TEST(Loading, AStoppedPaddleBotKeepsItsPaddleStillWhileTheGameGoesOn) {
    const Bout bout = play_bout(script_bot("onmessage = function (e) { if (e.data.tick > 2) throw 'up';"
                                           "postMessage({id: e.data.id, target: 1e300}); };"),
                                300, Game::duel);
    EXPECT_EQ(bout.fault(), "test.js threw up (line 1, message 4)");
    EXPECT_EQ(bout.replay.result.ticks, 300);
    EXPECT_EQ(bout.replay.log.inputs[0].back().tick, 3);
}

TEST(Dismissal, EndsTheWaitForABotWithoutBlamingIt) {
    const MatchSettings settings = default_settings(Game::territory);
    const auto monitor = std::make_shared<BotMonitor>();
    const auto player = make_player(program_bot("echo thinking >&2; sleep 600"), settings, 0, monitor);
    player->look(*start_match(settings, {}), 0);
    auto input = std::async(std::launch::async, [&] { return player->input(); });
    EXPECT_TRUE(comes_true([&] { return monitor->log() == "thinking\n"; }));
    monitor->dismiss();
    EXPECT_EQ(input.get(), 0);
    EXPECT_EQ(player->fault(), std::nullopt);
}

} // namespace
} // namespace lifebreak
