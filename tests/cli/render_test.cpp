#include "program.hpp"
#include "testing/pictures/decoding.hpp"

#include <numeric>

namespace lifebreak {
namespace {

constexpr std::uint32_t chalk_live = 0xffffff;

TEST(RenderCommand, NeedsNoDriverAndCropsAsRunReportsTheBox) {
    const ScratchFolder folder;
    const nlohmann::json run = json_from(program({"run", "builtin:acorn", "--generations", "100"}));
    const nlohmann::json& box = run["box"];
    const std::string crop =
        box["x"].dump() + "," + box["y"].dump() + "," + box["width"].dump() + "," + box["height"].dump();
    const nlohmann::json result = json_from(
        without_vulkan(program({"render", "builtin:acorn", "--output", folder / "a.gif", "--generations", "100",
                                "--every", "25", "--scale", "2", "--crop", crop, "--theme", "chalk", "--fps", "10"})));
    EXPECT_EQ(result["frames"], 5);
    EXPECT_EQ(result["crop"], box);
    const DecodedGif gif = decode_gif(folder / "a.gif");
    ASSERT_EQ(gif.frames.size(), 5);
    EXPECT_EQ(gif.hundredths_of_a_second, 50);
    EXPECT_EQ(std::ranges::count(gif.frames.back().pixels, chalk_live), 4 * run["population"].get<int>());
}

TEST(RenderCommand, AVideoHasEveryFrameWhateverItsNameAndSize) {
    const ScratchFolder folder;
    const std::vector<std::string> world{"render", "--size",  "33x21", "--scale",     "5",       "--generations",
                                         "11",     "--theme", "Chalk", "--no-trails", "--output"};
    const auto render = [&](const std::string& name) {
        Command command = program(world);
        command.arguments.push_back(folder / name);
        EXPECT_EQ(json_from(command)["frames"], 12);
    };
    render("exact.gif");
    const DecodedGif exact = decode_gif(folder / "exact.gif");
    for (const std::string name : {"it's $(a) %d: b.mp4", "-y.webm"}) {
        render(name);
        const std::string greys = run_process({{"ffmpeg", "-v", "error", "-i", "file:" + folder / name, "-f",
                                                "rawvideo", "-pix_fmt", "gray", "-"}})
                                      .output;
        const Size size{166, 106};
        ASSERT_EQ(std::ssize(greys), 12 * size.area());
        for (std::int64_t index = 0; index < 12; ++index) {
            DecodedFrame frame{size};
            for (const char grey : greys.substr(index * size.area(), size.area())) {
                frame.pixels.push_back(static_cast<unsigned char>(grey) / 128);
            }
            EXPECT_TRUE(frame.cells_of(1, 5) == exact.frames.at(index).cells_of(chalk_live, 5)) << name << index;
        }
    }
}

TEST(RenderCommand, AMissingOrFailingFfmpegIsNamedAndLeavesNoFile) {
    const ScratchFolder tools;
    const ScratchFolder folder;
    const Command command = with_environment(program({"render", "--size", "300", "--output", folder / "a.mp4"}),
                                             {"PATH=" + tools.path().string()});
    expect_refusal(command, 1, "need ffmpeg");
    std::filesystem::permissions(tools.write("ffmpeg", "#!/bin/sh\necho 'No such encoder' >&2\nexit 1\n"),
                                 std::filesystem::perms::owner_all);
    expect_refusal(command, 1, "No such encoder");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

void expect_ctrl_c_to_leave_no_file(const char* name) {
    const ScratchFolder folder;
    Process running{program({"render", "--size", "512", "--generations", "900000", "--output", folder / name})};
    EXPECT_EQ(interrupt(running).exit_code, 130);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(RenderCommand, CtrlCLeavesNoGif) {
    expect_ctrl_c_to_leave_no_file("a.gif");
}

TEST(RenderCommand, CtrlCLeavesNoVideo) {
    expect_ctrl_c_to_leave_no_file("a.webm");
}

TEST(RenderCommand, AFullDiskLeavesNoFile) {
    const ScratchFolder folder;
    for (const char* name : {"a.gif", "a.png", "a.mp4"}) {
        Command command =
            program({"render", "--size", "512", "--generations", "9", "--engine", "cpu", "--output", folder / name});
        command.arguments.insert(command.arguments.begin(), {"sh", "-c", R"(ulimit -f 8; exec "$0" "$@")"});
        expect_refusal(command, 1, name);
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(RenderCommand, DrawsAReplayOfEveryGame) {
    const ScratchFolder folder;
    const std::vector<std::vector<std::string>> matches {
        {"classic"}, {"living"}, {"duel", "builtin:easy"}, {"swarm", "--size", "200x100", "--balls", "99"},
#if LIFEBREAK_SCRIPT_BOTS
            {"territory", "builtin:backtracker"},
#endif
    };
    for (std::vector<std::string> arguments : matches) {
        SCOPED_TRACE(arguments.front());
        arguments.insert(arguments.begin(), "match");
        arguments.insert(arguments.end(), {"--ticks", "130", "--record", folder / "game.json"});
        EXPECT_EQ(json_from(program(arguments))["ticks"], 130);
        const auto render = [&](const std::string& name) {
            return json_from(without_vulkan(program({"render", folder / "game.json", "--every", "40", "--scale", "2",
                                                     "--no-trails", "--output", folder / name})));
        };
        EXPECT_EQ(render("a.gif")["frames"], 5);
        const std::vector<DecodedFrame> frames = decode_gif(folder / "a.gif").frames;
        ASSERT_EQ(frames.size(), 5);
        EXPECT_FALSE(frames[3] == frames[4]);
        render("a.png");
        const DecodedFrame last = decode_png(folder / "a.png");
        ASSERT_EQ(last.size, frames.back().size);
        // Only the edges of letters and balls lose their exact colours.
        const auto same = std::inner_product(last.pixels.begin(), last.pixels.end(), frames.back().pixels.begin(),
                                             std::int64_t{0}, std::plus{}, std::equal_to{});
        EXPECT_GT(same, last.size.area() * 9 / 10);
    }
    expect_refusal(program({"render", folder / "game.json", "--rule", "HighLife", "--output", folder / "a.gif"}), 2,
                   "cannot change a replay");
}

TEST(RenderCommand, NamesABadOption) {
    const ScratchFolder folder;
    const auto refuses = [&](const std::string& option, const std::string& value, std::string_view cause) {
        expect_refusal(program({"render", "builtin:glider", "--output", folder / "a.gif", option, value}), 2, cause);
    };
    refuses("--scale", "0", "--scale");
    refuses("--scale", "1/3", "--scale");
    refuses("--crop", "1,2,3", "--crop");
    refuses("--crop", "1,2,0,4", "--crop");
    refuses("--theme", "Neon", "Aurora, Ember");
    refuses("--every", "0", "--every");
    refuses("--fps", "60", "at most 50");
    expect_refusal(program({"render", "--output", folder / "a.avi"}), 2, ".gif, .mp4, .webm or .png");
    expect_refusal(program({"render", "--output", folder / "none/a.gif"}), 2, "none");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

} // namespace
} // namespace lifebreak
