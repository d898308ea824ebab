#include "program.hpp"

namespace lifebreak {
namespace {

using testing::HasSubstr;

TEST(MatchCommand, PlaysClassicToTheEndWithoutAVulkanDriver) {
    const nlohmann::json result = json_from(without_vulkan(program({"match", "classic", "--seed", "3"})));
    EXPECT_EQ(result["game"], "classic");
    EXPECT_EQ(result["seed"], 3);
    EXPECT_EQ(result["end"], "cleared");
    EXPECT_EQ(result["winner"], 0);
    EXPECT_EQ(result["players"],
              nlohmann::json::parse(R"([{"name":"builtin:hard","score":60,"lives":5,"fault":null}])"));
}

TEST(MatchCommand, ARecordingPlaysTheSameOnEveryEngine) {
    const ScratchFolder folder;
    const std::vector<std::vector<std::string>> matches{
        {"living", "--level", folder.write("mine.cells", ".OO\nOO.\n.O.\n"), "--rule", "HighLife"},
        {"duel", "builtin:easy", "--soup", "0.4"},
        {"swarm", "--size", "200x100", "--balls", "999"}};
    for (std::vector<std::string> arguments : matches) {
        arguments.insert(arguments.begin(), "match");
        arguments.insert(arguments.end(), {"--ticks", "200", "--record", folder / "game.replay"});
        const nlohmann::json played = json_from(program(arguments));
        EXPECT_EQ(played["ticks"], 200);
        for (const char* engine : {"gpu", "reference"}) {
            EXPECT_EQ(json_from(program({"replay", folder / "game.replay", "--engine", engine})), played);
        }
    }
}

TEST(MatchCommand, WarnsOfAnOptionThatDoesNothing) {
    const Outcome outcome = run_process(program({"match", "classic", "--balls", "5", "--ticks", "1"}));
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("--balls has no effect on classic"));
}

TEST(MatchCommand, RefusesBadInputByName) {
    const ScratchFolder folder;
    expect_refusal(program({"match", "pong"}), 2, "there is no game \"pong\"");
    expect_refusal(program({"match", "classic", "builtin:easy", "builtin:easy"}), 2, "classic has 1 seat");
    expect_refusal(program({"match", "swarm", "--balls", "8000001"}), 2, "from 1 to 8000000");
    expect_refusal(program({"match", "living", "--level", folder.write("bad.rle", "#C level.lives = x\no!")}), 2,
                   "level.lives must be a whole number");
    expect_refusal(program({"match", "classic", "--record", folder / "none/game.replay"}), 1,
                   folder / "none/game.replay");
    expect_refusal(program({"replay", folder / "none.replay"}), 2, "none.replay");

    json_from(program({"match", "classic", "--ticks", "99", "--record", folder / "game.replay"}));
    std::string text = contents_of(folder / "game.replay");
    text.replace(text.find("\"ball_speed\":5"), 14, "\"ball_speed\":6");
    expect_refusal(program({"replay", folder.write("game.replay", text)}), 2,
                   "the replay is damaged: it plays to hash");
}

TEST(MatchCommand, ADashIsStandardOutputAndNeverAFile) {
    Command replay = program({"replay", "-"});
    replay.input = run_process(program({"match", "classic", "--ticks", "9", "--record", "-"})).output;
    EXPECT_EQ(json_from(replay)["ticks"], 9);
    expect_refusal(program({"match", "classic", "--record", "-", "--json"}), 2, "standard output");
    expect_refusal(program({"tournament", "duel", "builtin:easy", "builtin:hard", "--results", "-"}), 2,
                   "needs a path");
    expect_refusal(program({"search", "--soups", "1", "--results", "-"}), 2, "needs a path");
    EXPECT_FALSE(std::filesystem::exists("-"));
}

} // namespace
} // namespace lifebreak
