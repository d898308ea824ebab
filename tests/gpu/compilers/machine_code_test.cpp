#include "gpu/circuit_stepper.hpp"
#include "gpu/segments.hpp"
#include "gpu/sliced_sums.hpp"
#include "gpu/tiles/tile_passes.hpp"
#include "gpu/tree_stepper.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "testing/samples.hpp"
#include "vulkan/kernel_library.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <sstream>

namespace lifebreak {
namespace {

/// Never closed: a driver may abort when it takes down a GPU that is not there.
const vulkan::Device& absent_gpu() {
    static const auto* const device = [] {
        const auto instance = std::make_shared<const vulkan::Instance>();
        vulkan::DeviceInfo info = vulkan::choose_device(instance->devices(), "");
        // An absent AMD card has no compute units to report, so it gets those of a Radeon RX 6800 XT.
        info.subgroups_at_once = info.maker == vulkan::Maker::amd ? 144 : info.subgroups_at_once;
        return new vulkan::Device{instance, info};
    }();
    return *device;
}

struct MachineCode {
    int instructions = 0;
    /// Any number above 0 means that some values did not fit in registers.
    int spills = 0;
};

std::string printed_for(const vulkan::ShaderSource& source) {
    absent_gpu();
    testing::internal::CaptureStderr();
    const vulkan::Kernel kernel{absent_gpu(), source};
    return testing::internal::GetCapturedStderr();
}

/// Intel's driver may print several widths of subgroup, and any of them may be used.
MachineCode machine_code_of(const vulkan::ShaderSource& source, const std::string& name) {
    const std::string printed = printed_for(source);
    static const std::regex instructions{R"(^Instructions: (\d+)|^SIMD\d+ shader: (\d+) instructions)"};
    static const std::regex spills{R"(^(?:Spilled VGPRs|Scratch size): (\d+)|(\d+):\d+ spills:fills)"};
    const auto number_in = [](const std::string& line, const std::regex& pattern) {
        std::smatch found;
        return std::regex_search(line, found, pattern) ? std::stoi(found.str(1) + found.str(2)) : -1;
    };
    MachineCode code{.instructions = -1, .spills = -1};
    for (const std::string_view line : split(printed, '\n')) {
        if (line.starts_with('S') || line.starts_with('I')) {
            code = {std::max(code.instructions, number_in(std::string{line}, instructions)),
                    std::max(code.spills, number_in(std::string{line}, spills))};
        }
    }
    EXPECT_GT(code.instructions, 0) << "the driver printed nothing for " << name;
    fmt::print("{:6} instructions: {}\n", code.instructions, name);
    return code;
}

CircuitStepper stepper_for(const Rule& rule, const Space& space) {
    return {absent_gpu(), rule, space};
}

/// The instructions from a label to the farthest branch back to it, in AMD's disassembly.
int longest_loop_in(const std::string& printed) {
    std::map<std::string, int> labels;
    int count = 0;
    int longest = 0;
    for (const std::string_view line : split(std::string_view{printed}.substr(printed.find("disasm:")), '\n')) {
        std::istringstream words{std::string{line}};
        std::string first;
        std::string second;
        words >> first >> second;
        if (first.starts_with("BB")) {
            labels[first] = count;
        }
        count += line.starts_with('\t') ? 1 : 0;
        if (first.find("branch") != std::string::npos && labels.contains(second + ":")) {
            longest = std::max(longest, count - labels[second + ":"]);
        }
    }
    return longest;
}

constexpr std::array world_sizes{Size{4096, 4096}, Size{65536, 65536}, Size{200001, 99999}};

TEST(AnyChip, StepsLifeWithShufflesAndSeveralGenerationsAPass) {
    EXPECT_FALSE(absent_gpu().info().is_software());
    for (const Size size : world_sizes) {
        const KernelShape shape = stepper_for({}, size).shape();
        EXPECT_TRUE(shape.shuffles) << size;
        EXPECT_GE(shape.generations, 4) << size;
    }
}

TEST(AnyChip, KeepsEveryFamilysCircuitKernelInRegisters) {
    std::vector<Rule> rules{Rule{},
                            parse_rule("/2/3"),
                            parse_rule("R2,C256,S6-9,11,B7-8"),
                            parse_rule("WireWorld"),
                            parse_rule("LifeHistory"),
                            parse_rule("Sand")};
    Dice dice{1};

    for (const Family family : std::span{every_family}.first(7)) {
        rules.push_back(random_rule(family, dice));
    }
    std::vector<vulkan::ShaderSource> compiled;
    for (const Rule& rule : rules) {
        for (const Size size : world_sizes) {
            const CircuitStepper stepper = stepper_for(rule, size);
            const std::string name = fmt::format("{} at {}: {}", to_string(rule), to_string(size), stepper.method());
            const vulkan::ShaderSource& source = stepper.source_for(stepper.shape());
            // A driver prints nothing for a kernel that it has compiled before.
            if (std::ranges::count(compiled, source) == 0) {
                EXPECT_EQ(machine_code_of(compiled.emplace_back(source), name).spills, 0) << name;
            }
        }
    }
}

TEST(AnyChip, KeepsTheKernelsForOtherSurfacesInRegisters) {
    const Size size{4096, 4096};
    for (const char* text : {"B3/S23", "B2-a3i/S12ek4/C5", "R2,C2,S6-9,11,B7-8"}) {
        const CircuitStepper whole = stepper_for(parse_rule(text), {size, Edges::dead()});
        EXPECT_EQ(machine_code_of(whole.source_for(whole.shape()), "dead edges").spills, 0) << text;
        for (const Edges edges : {Edges::open(), Edges::dead()}) {
            const TileKernel kernel{absent_gpu().info(), {{size, edges}, parse_rule(text)}};
            const std::string name = fmt::format("{} tiles of {}, {} deep", to_string(edges), text, kernel.depth);
            // On Intel's chips a few spills cost far less than passes of a single generation would.
            const int allowed = has_narrow_subgroups(absent_gpu().info()) ? 16 : 0;
            EXPECT_LE(machine_code_of(kernel.source, name).spills, allowed) << name;
        }
    }
}

TEST(AnyChip, KeepsTheKernelsOfWideRulesAndTreesInRegisters) {
    for (const char* text :
         {"R5,C0,M1,S34..58,B34..45,NM", "R5,C0,M1,S17..29,B17..22,NN", "R5,C0,M1,S27..46,B27..36,NC",
          "R15,C0,M1,S200..340,B200..260,NC", "R50,C0,M1,S2253..3844,B2253..2983,NC"}) {
        const CountingRule rule = parse_rule(text).get<CountingRule>();
        const auto kernel = sliced_kernel(rule, Segments::margin_for(rule), words_worth_keeping(absent_gpu().info()));
        EXPECT_EQ(machine_code_of(kernel.value().source, text).spills, 0) << text;
    }
    for (const char* text : {"Cyclic", "LifeHistory"}) {
        const Rule rule = parse_rule(text);
        EXPECT_EQ(machine_code_of(tree_kernel(tree_lookup(rule), false), text).spills, 0) << text;
    }
}

TEST(AnyChip, KeepsTheOtherKernelsInRegisters) {
    std::vector<vulkan::ShaderSource> sources{
        {"step_table.comp"}, {"step_table.comp", {{"STACKED", 1}}}, {"census.comp", {{"COMPARING", 1}}}, {"copy.comp"},
        {"soup.comp"},       {"paint.comp", {{"RUN", 1}}}};
    for (const int either : {0, 1}) {
        for (const int diagonal_bits : {0, 8, 11}) {
            sources.push_back(
                {"step_sums.comp", {{"ONE_INTERVAL", either}, {"WEIGHTED", 0}, {"DIAGONAL_BITS", diagonal_bits}}});
        }
        sources.push_back({"step_sums.comp", {{"ONE_INTERVAL", either}, {"WEIGHTED", 2}, {"DIAGONAL_BITS", 0}}});
        for (const int torus : {0, 1}) {
            sources.push_back(
                {"collide.comp", {{"STRIKING", either}, {"TORUS", torus}, {"ONE_BAND", 0}, {"AGEING", 1}}});
        }
        for (const int job : {TILE_JOB_WAKE_BOXES, TILE_JOB_GATHER, TILE_JOB_SCATTER}) {
            sources.push_back({"tiles.comp", {{"JOB", job}, {"UNBOUNDED", either}}});
        }
        sources.push_back({"paint_balls.comp", {{"TINTING", either}}});
    }
    for (const vulkan::ShaderSource& source : sources) {
        EXPECT_EQ(machine_code_of(source, source.file).spills, 0) << testing::PrintToString(source.constants);
    }
}

// The whole loop counts: gates, shifts, shuffles, waits, moves, loads and stores.
TEST(Rdna2, TakesAtMost21InstructionsForAWordAndGenerationOfLife) {
    for (const Size size : {Size{4096, 4096}, Size{65536, 65536}}) {
        const CircuitStepper stepper = stepper_for({}, size);
        const KernelShape& shape = stepper.shape();
        const double each = 1.0 * longest_loop_in(printed_for(stepper.source_for(shape))) /
                            (shape.generations * shape.rows * shape.words);
        fmt::print("{:.1f} a word and generation at {}: {}\n", each, to_string(size), stepper.method());
        EXPECT_THAT(each, testing::AllOf(testing::Ge(8), testing::Le(21)));
    }
}

} // namespace
} // namespace lifebreak
