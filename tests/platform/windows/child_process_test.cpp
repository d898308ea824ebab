#include "platform/child_process.hpp"

#include "platform/exit_code.hpp"
#include "platform/folders.hpp"
#include "platform/programs.hpp"
#include "testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <fstream>

namespace lifebreak::platform {
namespace {

void wait_for_end(ChildProcess& child) {
    while (child.exchange(1000)) {
    }
}

std::string output_of(const std::filesystem::path& program, std::vector<std::string> arguments) {
    ChildProcess child{program, std::move(arguments)};
    wait_for_end(child);
    return child.output();
}

TEST(ChildProcess, PassesOnMoreThanAPipeHoldsByteForByte) {
    ChildProcess child{LIFEBREAK_CHILD_PROGRAM, {"copy"}};
    std::string text;
    while (text.size() < 1 << 20) {
        text += "\r\n\x1a\xff\n";
    }
    child.send(text);
    while (child.is_sending() && child.exchange(1000)) {
    }
    child.close_input();
    wait_for_end(child);
    EXPECT_TRUE(child.output() == text);
    EXPECT_EQ(child.stop(), 0);
}

TEST(ChildProcess, ReportsItsErrorsAndHowItEnded) {
    ChildProcess failing{LIFEBREAK_CHILD_PROGRAM, {"fail"}};
    wait_for_end(failing);
    EXPECT_EQ(failing.errors(), "wrong\n");
    EXPECT_EQ(failing.stop(), 3);
    EXPECT_EQ(crash_name(3), std::nullopt);

    ChildProcess crashing{LIFEBREAK_CHILD_PROGRAM, {"crash"}};
    wait_for_end(crashing);
    EXPECT_EQ(crash_name(crashing.stop()), "an access violation");
}

TEST(ChildProcess, OneThatNeverReadsCanStillBeStopped) {
    ChildProcess child{LIFEBREAK_CHILD_PROGRAM, {"hang"}};
    child.send(std::string(1 << 20, 'x'));
    EXPECT_TRUE(child.exchange(20));
    EXPECT_TRUE(child.is_sending());
    EXPECT_EQ(child.stop(), 137);
}

TEST(ChildProcess, GetsEachArgumentAsItWasGiven) {
    std::vector<std::string> arguments{"list"};
    std::string expected;
    for (const char* word :
         {"", "a b", R"(")", R"(C:\a b\)", R"(\\"\)", "a\tb\nc", "%PATH% & ^|", "*", "Игры 日本語 😀"}) {
        arguments.emplace_back(word);
        expected.append("<").append(word).append(">");
    }
    EXPECT_EQ(output_of(LIFEBREAK_CHILD_PROGRAM, arguments), expected);
}

TEST(ProgramImage, MendsItsFileIfThatWasChanged) {
    const std::string bytes = contents_of(LIFEBREAK_CHILD_PROGRAM);
    for (int run = 0; run < 2; ++run) {
        {
            const ProgramImage image{"mended", bytes};
            ChildProcess child{image, {.arguments = {"list", "a"}}};
            wait_for_end(child);
            EXPECT_EQ(child.output(), "<a>");
        }
        const std::vector<std::filesystem::path> files{
            std::filesystem::directory_iterator{*cache_folder() / "lifebreak"}, {}};
        ASSERT_EQ(files.size(), 1);
        ASSERT_TRUE(std::ofstream{files[0]} << "damaged");
    }
}

TEST(ShellWord, IsQuotedForTheCommandPrompt) {
    EXPECT_EQ(as_shell_word(R"(C:\patterns\gun.rle)"), R"(C:\patterns\gun.rle)");
    EXPECT_EQ(as_shell_word("Brian's Brain & co"), R"("Brian's Brain & co")");
    EXPECT_EQ(as_shell_word(R"(C:\a b\)"), R"("C:\a b\\")");
    EXPECT_EQ(as_shell_word("%PATH%"), R"(""^%"PATH"^%"")");
    EXPECT_EQ(as_shell_word(R"(a"&b)"), R"("a"\^""&b")");
}

} // namespace
} // namespace lifebreak::platform
