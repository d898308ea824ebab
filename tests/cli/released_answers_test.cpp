#include "program.hpp"

#include <png.h>

#include <fstream>

// Each line of answers.jsonl is a command and what the first release answered. Users' scripts and files rely on these
// answers, so the samples never change. Timings, devices and the advice that follows an error's cause are left out.
namespace lifebreak {
namespace {

std::string released_sample(const std::string& name) {
    return LIFEBREAK_TEST_FOLDER "/samples/released-1/" + name;
}

/// The first release's atlas took a full tile for a rule that had stopped growing, and a spaceship for an oscillator.
bool is_truer_verdict(const nlohmann::json& actual, const nlohmann::json& released) {
    return (actual == "explodes" && released != "dies") || (actual == "has spaceships" && released == "oscillates");
}

/// Objects may gain fields, and fractions may differ in their last bits.
void expect_same_fields(const nlohmann::json& actual, const nlohmann::json& released) {
    const nlohmann::json actual_fields = actual.flatten();
    const nlohmann::json released_fields = released.flatten();
    for (const auto& [path, value] : released_fields.items()) {
        ASSERT_TRUE(actual_fields.contains(path)) << path;
        if (path.ends_with("/behaviour") && is_truer_verdict(actual_fields[path], value)) {
            continue;
        }
        // Another engine counts them now. What fitted the budget must still fit.
        if (path.ends_with("instructions")) {
            EXPECT_THAT(actual_fields[path].get<int>(), testing::AllOf(testing::Gt(0), testing::Le(value.get<int>())));
        } else if (value.is_number_float()) {
            EXPECT_NEAR(actual_fields[path].get<double>(), value.get<double>(), 1e-9) << path;
        } else {
            EXPECT_EQ(actual_fields[path], value) << path;
        }
    }
    for (const auto& [name, value] : released.items()) {
        if (value.is_array()) {
            EXPECT_EQ(actual.at(name).size(), value.size()) << name;
        }
    }
}

/// The width, then a byte for each pixel.
std::string grey_pixels_of(const std::string& file) {
    png_image image{.version = PNG_IMAGE_VERSION};
    EXPECT_NE(png_image_begin_read_from_file(&image, file.c_str()), 0) << file;
    EXPECT_EQ(image.format, PNG_FORMAT_GRAY);
    std::string pixels(PNG_IMAGE_SIZE(image), '\0');
    EXPECT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0) << file;
    return std::to_string(image.width) + ' ' + pixels;
}

/// Compressed bytes differ between versions of a library, so such a file is compared by what it holds.
std::string comparable_contents(const std::string& file) {
    if (file.ends_with(".png")) {
        return grey_pixels_of(file);
    }
    if (file.ends_with(".gz") || file.ends_with(".world")) {
        return contents_of(file).substr(0, 2) +
               run_process(without_vulkan(program({"run", file, "--output", "-"}))).output;
    }
    return contents_of(file);
}

Command command_of(const nlohmann::json& answer, const ScratchFolder& scratch) {
    auto arguments = answer["arguments"].get<std::vector<std::string>>();
    for (std::string& argument : arguments) {
        const std::string name = argument.substr(argument.find('/') + 1);
        if (argument.starts_with("SAMPLES/")) {
            argument = released_sample(name);
        } else if (argument.starts_with("SCRATCH/")) {
            argument = scratch / name;
        }
    }
    // The release ran a LifeHistory file as Life, which now takes an option.
    if (std::ranges::count(arguments, released_sample("inputs/history.rle")) > 0) {
        arguments.emplace_back("--rule=Life");
    }
    // A new round robin draws its seeds from the bots' names, so that a late entry changes none. One that the release
    // began keeps its own, so these go on in a folder of the release's that has no games yet.
    if (arguments[0] == "tournament" && std::ranges::count(arguments, "swiss") == 0) {
        std::filesystem::copy(LIFEBREAK_TEST_FOLDER "/samples/released-1-folders/" + arguments[1], scratch / "results");
        arguments.insert(arguments.end(), {"--results", scratch / "results"});
    }
    Command command = program(arguments);
    command.input = answer.value("input", "");
    // Starting Vulkan would take longer than most of these commands do.
    return std::ranges::count(arguments, "gpu") > 0 ? command : without_vulkan(command);
}

void expect_answer(const nlohmann::json& answer) {
    SCOPED_TRACE(answer["arguments"].dump());
    const ScratchFolder scratch;
    const Outcome outcome = run_process(command_of(answer, scratch));
    ASSERT_EQ(outcome.exit_code, answer["exit_code"].get<int>()) << outcome.errors;
    EXPECT_THAT(outcome.errors, testing::HasSubstr(answer.value("message", "")));
    if (answer.contains("json")) {
        expect_same_fields(nlohmann::json::parse(outcome.output), answer["json"]);
    } else {
        EXPECT_EQ(outcome.output, answer["output"].get<std::string>());
    }
    if (const std::string name = answer.value("writes", ""); name.ends_with(".replay")) {
        expect_same_fields(nlohmann::json::parse(contents_of(scratch / name)),
                           nlohmann::json::parse(contents_of(released_sample("written/" + name))));
    } else if (!name.empty()) {
        EXPECT_EQ(comparable_contents(scratch / name), comparable_contents(released_sample("written/" + name)));
    }
}

/// The release refused a density given as a percentage.
bool is_now_accepted(const nlohmann::json& answer) {
    return answer["arguments"] == nlohmann::json::array({"run", "--soup", "50%"});
}

class ReleasedAnswers : public testing::TestWithParam<std::string> {};

TEST_P(ReleasedAnswers, AreStillGiven) {
    constexpr bool has_scripts = LIFEBREAK_SCRIPT_BOTS != 0;
    std::ifstream lines{released_sample("answers.jsonl")};
    int recorded = 0;
    for (std::string line; std::getline(lines, line);) {
        const auto answer = nlohmann::json::parse(line);
        if (answer["arguments"][0] == GetParam()) {
            ++recorded;
            if (!is_now_accepted(answer) && (has_scripts || !answer.contains("needs_scripts"))) {
                expect_answer(answer);
            }
        }
    }
    EXPECT_GT(recorded, 0);
}

INSTANTIATE_TEST_SUITE_P(EachCommand, ReleasedAnswers,
                         testing::Values("run", "atlas", "match", "replay", "check-bot", "tournament"));

} // namespace
} // namespace lifebreak
