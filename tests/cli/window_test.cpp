#include "program.hpp"

namespace lifebreak {
namespace {

TEST(WindowCommand, BadInputIsNamedBeforeTheMissingDisplay) {
    expect_refusal(program({"--rule", "B9/S"}), 2, "B9/S");
    expect_refusal(program({"missing.rle"}), 2, "missing.rle");
    expect_refusal(program({"--window", "0x5"}), 2, "--window");
    expect_refusal(program({"--play", "chess"}), 2, "chess");
    expect_refusal(program({"--play", "living", "--rule", "B9/S"}), 2, "B9/S");
    expect_refusal(program({"--rule", "HighLife", "run"}), 2, "--rule must come after `run`");
    expect_refusal(program({}), 1, "window");
}

} // namespace
} // namespace lifebreak
