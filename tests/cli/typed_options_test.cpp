#include "program.hpp"

namespace lifebreak {
namespace {

nlohmann::json run_with(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "run");
    return json_from(without_vulkan(program(arguments)));
}

TEST(TypedOptions, NumbersAreTakenAsPeopleWriteThem) {
    const auto plain = run_with({"--size", "1920x1080", "--soup", "0.35", "--seed", "1000000", "--generations", "10"});
    const auto typed =
        run_with({"--size", "1,920×1,080", "--soup", "35%", "--seed", "1,000,000", "--generations", "1e1"});
    EXPECT_EQ(typed["hash"], plain["hash"]);
    EXPECT_EQ(typed["generation"], 10);
    EXPECT_EQ(run_with({"--size", "1,024"})["width"], 1024);
    EXPECT_EQ(run_with({"--size", "2^6 * 1e2"})["height"], 100);
}

TEST(TypedOptions, AnAmbiguousNumberIsRefused) {
    expect_refusal(program({"run", "--size", "300,200"}), 2, "write 300x200, or 300200 for a square");
    expect_refusal(program({"run", "--generations", "1,5"}), 2, "expected a whole number");
    expect_refusal(program({"run", "--soup", "150%"}), 2, "from 0 to 1");
    expect_refusal(program({"bench", "--sizes", "4,096"}), 2, "ambiguous");
}

TEST(TypedOptions, AnApgcodeIsAFile) {
    EXPECT_EQ(run_with({"xp2_7", "--generations", "1"})["box"]["width"], 3);
}

} // namespace
} // namespace lifebreak
