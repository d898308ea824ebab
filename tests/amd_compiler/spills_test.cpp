#include "gpu/circuit_stepper.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "testing/samples.hpp"
#include "vulkan/kernel_library.hpp"

#include <gmock/gmock.h>

#include <iostream>

namespace lifebreak {
namespace {

/// Never closed: the driver may abort when it takes down a card that is not there.
const vulkan::Device& absent_card() {
    static const auto* const device = new std::shared_ptr<vulkan::Device>{vulkan::open_device("RADV")};
    return **device;
}

template <typename Compile>
void expect_no_spills(const std::string& what, Compile compile) {
    absent_card();
    testing::internal::CaptureStderr();
    compile();
    const std::string statistics = testing::internal::GetCapturedStderr();
    for (const std::string_view line : split(statistics, '\n')) {
        if (line.starts_with("VGPRs:") || line.starts_with("Instructions:")) {
            std::cout << line << "  ";
        }
    }
    std::cout << what << '\n';
    EXPECT_THAT(statistics, testing::HasSubstr("Spilled VGPRs: 0\n")) << what;
    EXPECT_THAT(statistics, testing::HasSubstr("Scratch size: 0\n")) << what;
}

TEST(AmdCompiler, KeepsEveryFamilysCircuitKernelInRegisters) {
    std::vector<Rule> rules{Rule{}, parse_rule("/2/3"), parse_rule("R2,C256,S6-9,11,B7-8")};
    Dice dice{1};
    for (const Family family : std::span{every_family}.first(7)) {
        rules.push_back(random_rule(family, dice));
    }
    for (const Rule& rule : rules) {
        for (const Size size : {Size{16384, 16384}, Size{200001, 99999}}) {
            const Circuit circuit = compile_circuit(rule);
            const KernelShape shape = estimate_shape({absent_card().info(), circuit, size});
            CircuitStepper stepper{absent_card(), circuit, shape,
                                   grid_layout(size, plane_count(rule), vulkan::max_buffer_bytes)};
            expect_no_spills(to_string(rule) + ", " + to_string(shape),
                             [&] { stepper.compile_for(shape.generations); });
        }
    }
}

TEST(AmdCompiler, KeepsTheOtherKernelsInRegisters) {
    for (const vulkan::ShaderSource& source :
         std::vector<vulkan::ShaderSource>{{"step_table.comp"},
                                           {"step_sums.comp", {{"ONE_INTERVAL", 0}}},
                                           {"step_sums.comp", {{"ONE_INTERVAL", 1}}},
                                           {"census.comp"},
                                           {"copy.comp"},
                                           {"soup.comp"}}) {
        expect_no_spills(source.file, [&] { return absent_card().kernels().get(source); });
    }
}

} // namespace
} // namespace lifebreak
