#include "cli/program.hpp"
#include "testing/fault_layer/faulty_driver.hpp"

namespace lifebreak {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// lavapipe as the only device, behind the fault layer.
class Devices : public testing::Test {
protected:
    [[nodiscard]] Command command(std::vector<std::string> arguments) const {
        return with_environment(with_environment(program(std::move(arguments)), driver.environment()),
                                {"VK_LOADER_DRIVERS_SELECT=lvp*"});
    }

    [[nodiscard]] nlohmann::json listed() const { return json_from(command({"devices"}))["devices"].at(0); }

    FaultyDriver driver;
};

TEST_F(Devices, AutoTakesAGpuOnlyForWorkThatIsWorthIt) {
    EXPECT_EQ(json_from(command({"run", "--size", "1024"}))["engine"], "cpu");
    driver.pose_as_hardware();
    EXPECT_EQ(json_from(command({"run", "--size", "1024x1023"}))["engine"], "cpu");
    EXPECT_EQ(json_from(command({"match", "living", "--ticks", "2"}))["ticks"], 2);
    EXPECT_EQ(listed()["check"], nullptr);

    EXPECT_EQ(json_from(command({"run", "--size", "1024"}))["engine"], "gpu");
    EXPECT_EQ(listed()["check"], "passed");
}

TEST_F(Devices, AGpuThatGivesWrongCellsIsNamedAndAvoided) {
    const std::vector<std::string> run{"run", "--size", "1024", "--generations", "8", "--json"};
    const auto right_hash = nlohmann::json::parse(run_process(command(run)).output)["hash"];
    driver.pose_as_hardware();
    driver.miscompile("apply_rule");
    // The second time the driver is sound, so only the remembered verdict can keep it out.
    for (int time = 0; time < 2; ++time) {
        const Outcome outcome = run_process(command(run));
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_THAT(outcome.errors, AllOf(HasSubstr("llvmpipe"),
                                          HasSubstr("wrong results in the circuit kernel and the tile kernel.")));
        const auto report = nlohmann::json::parse(outcome.output);
        EXPECT_EQ(report["engine"], "cpu");
        EXPECT_EQ(report["hash"], right_hash);
        driver.miscompile("");
    }
    const Outcome named = run_process(command({"run", "--size", "64", "--engine", "gpu", "--json"}));
    EXPECT_THAT(named.errors, HasSubstr("used because it was asked for"));
    EXPECT_EQ(nlohmann::json::parse(named.output)["engine"], "gpu");
}

TEST_F(Devices, TheFirstUseCatchesEachKindOfKernel) {
    for (const auto& [function, kernel] : {std::pair{"look_up", "table"},
                                           {"change_rises", "running sums"},
                                           {"soup_draw", "soup, copy or census"},
                                           {"count_share", "soup, copy or census"},
                                           {"kill", "collision"}}) {
        const FaultyDriver fresh;
        fresh.pose_as_hardware();
        fresh.miscompile(function);
        run_process(with_environment(command({"run", "--size", "1024"}), fresh.environment()));
        const auto devices = json_from(with_environment(command({"devices"}), fresh.environment()))["devices"];
        EXPECT_THAT(devices.at(0)["failed_kernels"], ElementsAre(kernel)) << function;
    }
}

TEST_F(Devices, TheThoroughCheckFailsAWrongDeviceAndClearsAMendedOne) {
    driver.miscompile("look_up");
    const Outcome outcome = run_process(command({"devices", "--check", "--json"}));
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("llvmpipe"), HasSubstr("table kernel")));
    EXPECT_EQ(nlohmann::json::parse(outcome.output)["devices"].at(0)["check"], "failed");

    driver.miscompile("");
    EXPECT_EQ(listed()["check"], "failed");
    EXPECT_EQ(json_from(command({"devices", "--check"}))["devices"].at(0)["check"], "passed");
    EXPECT_EQ(listed()["check"], "passed");
}

TEST_F(Devices, SwiftShaderIsRefusedWithAReason) {
    driver.pose_as_swiftshader();
    expect_refusal(command({"run", "--engine", "gpu"}), 1, "SwiftShader crashes");
    EXPECT_EQ(json_from(command({"run"}))["engine"], "cpu");
}

TEST_F(Devices, MemoryThatOtherProgramsHoldIsNotCountedAsFree) {
    driver.share_memory_with_others();
    EXPECT_EQ(json_from(command({"run", "--engine", "gpu", "--size", "4096"}))["engine"], "gpu");
    expect_refusal(command({"run", "--engine", "gpu", "--size", "8192"}), 1, "has 8,000,000 bytes");
}

} // namespace
} // namespace lifebreak
