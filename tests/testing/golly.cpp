#include "testing/golly.hpp"

#include "patterns/pattern.hpp"
#include "patterns/save_world.hpp"
#include "platform/programs.hpp"
#include "support/text.hpp"
#include "testing/process.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace lifebreak {
namespace {

std::string run_bgolly(const std::string& file, const std::string& algorithm, std::uint64_t generation,
                       const std::vector<std::string>& options) {
    // bgolly looks for rule files in one folder only.
    const std::filesystem::path beside = std::filesystem::path{file}.parent_path() / "rules";
    const std::string rules = std::filesystem::exists(beside) ? beside.string() : golly_folder() + "/Rules";
    Command command{{"bgolly", "-a", algorithm, "-s", rules + "/", "-m", std::to_string(generation)}};
    command.arguments.insert(command.arguments.end(), options.begin(), options.end());
    command.arguments.push_back(file);
    const Outcome outcome = run_process(command);
    if (outcome.exit_code != 0) {
        throw std::runtime_error(fmt::format("bgolly failed on {}: {}{}", file, outcome.output, outcome.errors));
    }
    return outcome.output;
}

Rule within_gollys_reach(const Rule& rule) {
    return normalized(rule.visit(
        [](TableRule arranged) -> Rule {
            arranged.table.reset(0);
            return arranged;
        },
        [](CountingRule counting) -> Rule {
            counting.birth.set(0, false);
            for (CountSet* counts : {&counting.birth, &counting.survival}) {
                if (const auto intervals = counts->intervals(); counting.range > 1 && intervals.size() > 1) {
                    *counts = CountSet::of({intervals[intervals.size() / 4].low, intervals[intervals.size() / 2].high});
                }
            }
            return counting;
        },
        [](const auto& other) -> Rule { return other; }));
}

} // namespace

bool golly_is_left_out() {
    return std::getenv("LIFEBREAK_WITHOUT_GOLLY") != nullptr;
}

std::string golly_folder() {
    namespace fs = std::filesystem;
    const std::optional<fs::path> program = platform::find_program("bgolly");
    if (!program) {
        throw std::runtime_error("Golly's bgolly is not on the PATH");
    }
    // Golly's own archive keeps everything in one folder, and a system's package spreads it out.
    const fs::path home = fs::canonical(*program).parent_path();
    return (fs::exists(home / "Patterns") ? home : home.parent_path() / "share" / "golly").string();
}

std::string golly_algorithm(const Rule& rule) {
    if (!rule.palette().empty()) {
        return "RuleLoader";
    }
    if (rule.range() > 1) {
        return "Larger than Life";
    }
    return rule.states() > 2 ? "Generations" : "QuickLife";
}

std::uint64_t population_in_golly(const std::string& file, const std::string& algorithm, std::uint64_t generation) {
    // The last line is as in "1,103: 116".
    const std::string output = run_bgolly(file, algorithm, generation, {});
    std::string digits{trimmed(split(output, ':').back())};
    std::erase(digits, ',');
    return std::stoull(digits);
}

std::string rle_from_golly(const std::string& file, const std::string& algorithm, std::uint64_t generation) {
    const ScratchFolder folder;
    run_bgolly(file, algorithm, generation, {"-q", "-q", "-o", folder / "result.rle"});
    return contents_of(folder / "result.rle");
}

testing::AssertionResult steps_like_golly(const EngineFactory& make_engine, const Rule& rule, Size size,
                                          int generations, Dice& dice) {
    Simulation world{make_engine, size, rule};
    world.write({}, random_cells(size, rule.states(), dice));
    const ScratchFolder folder;
    save_world(world, folder / "start.rle");
    if (const auto* tree = rule.get_if<TreeRule>()) {
        std::filesystem::create_directory(folder / "rules");
        std::ofstream{folder / fmt::format("rules/{}.rule", tree->file->name)} << tree->file->text;
    }
    const Grid expected =
        parse_pattern(rle_from_golly(folder / "start.rle", golly_algorithm(rule), generations), "Golly's result").cells;

    world.step(generations);
    const Rect box = world.census().bounds;
    const Grid actual = box.empty() ? Grid{} : world.read(box);
    if (actual == expected) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << rule << " on " << size << " after " << generations << " generations gives\n"
                                       << actual << "\nand Golly gives\n"
                                       << expected;
}

testing::AssertionResult family_steps_like_golly(const EngineFactory& make_engine, Family family, Dice& dice) {
    const Rule rule = within_gollys_reach(random_rule(family, dice));
    const Size size = dice.pick(std::to_array<Size>({{64, 64}, {33, 47}, {31, 24}, {129, 22}, {22, 100}}));
    return steps_like_golly(make_engine, rule, size, dice.pick(std::array{1, 2, 7, 17}), dice);
}

} // namespace lifebreak
