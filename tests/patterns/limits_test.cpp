#include "files/limits.hpp"
#include "helpers.hpp"
#include "patterns/limits.hpp"

namespace lifebreak {
namespace {

TEST(Limits, HugeRunsAreRefused) {
    EXPECT_THAT(refusal_of("x = 1, y = 1\n1000000001o!"), HasSubstr("line 2: a run count is too large"));
    for (const std::string tag : {"o", "b", "$"}) {
        EXPECT_THAT(refusal_of("x = 1, y = 1\n99999999999999999999" + tag + "o!"),
                    HasSubstr("line 2: a run count is too large"));
        EXPECT_THAT(refusal_of("x = 1, y = 1\n" + repeated("2000000000000000000" + tag, 9) + "o!"),
                    testing::ContainsRegex("line 2: .* too large"));
    }
    EXPECT_THAT(refusal_of("o1000000000bo!"), HasSubstr("too large: it spans 1000000002x1"));
    EXPECT_THAT(refusal_of("o2000000$2000000bo!"), HasSubstr("too large"));
    EXPECT_THAT(refusal_of("#Life 1.06\n-1000000000000000000 0\n1000000000000000000 0\n"), HasSubstr("too large"));
}

TEST(Limits, AMacrocellIsMeasuredWithoutBeingExpanded) {
    std::string text = "[M2]\n" + repeated("********$", 8) + "\n";
    for (int level = 4; level <= 30; ++level) {
        text += std::to_string(level) + repeated(" " + std::to_string(level - 3), 4) + "\n";
    }
    EXPECT_THAT(refusal_of(text), HasSubstr("too large: it spans 1073741824x1073741824"));
    EXPECT_THAT(refusal_of("[M2]\n63 0 0 0 0\n"), HasSubstr("line 2: the pattern is too large"));
    EXPECT_THAT(refusal_of(gzipped("[M2]\n" + repeated("$\n", 2 * free_tree_nodes))), HasSubstr("2,000,000 nodes"));
    EXPECT_THAT(error_of<RunError>([&] { return open_text(text); }), HasSubstr("outgrown"));
}

TEST(Limits, AGzipBombIsRefusedEvenAfterThePatternsEnd) {
    const std::string bomb = repeated(gzipped(std::string(1 << 20, ' ')), 4096);
    EXPECT_THAT(refusal_of(bomb), HasSubstr("too large: gzip data"));
    EXPECT_THAT(refusal_of(gzipped("o!\n") + bomb), HasSubstr("too large: gzip data"));
}

TEST(Limits, OurOwnGzipIsNeverTakenForABomb) {
    const std::string piece = std::string(1 << 20, ' ') + "\n";
    std::string packed;
    write_gzip([&](std::string_view bytes) { packed += bytes; },
               [&](const Output& output) {
                   output("o!\n");
                   for (std::uint64_t done = 0; done < free_gzip_bytes * 3 / 2; done += piece.size()) {
                       output(piece);
                   }
               });
    EXPECT_EQ(parse_pattern(packed, "f").cells, cells_from("o"));
}

TEST(Limits, EndlessLinesAndCommentsAreRefused) {
    EXPECT_THAT(error_of([] { return load_pattern("/dev/zero"); }), HasSubstr("line 1: a line may have at most"));
    EXPECT_THAT(refusal_of(repeated("#C " + std::string(1020, 'c') + "\n", 4097) + "o!"),
                HasSubstr("line 4097: the comments may have at most"));
}

TEST(Limits, AWorldWithinThemThatTheMachineCannotHoldIsARunError) {
    EXPECT_THAT(error_of<RunError>([] { return open_text("o1000000$1000000bo!", {.edges = Edges::torus()}); }),
                HasSubstr("is too large: it needs"));
    EXPECT_THAT(error_of<RunError>([] { return open_text(repeated("1000000000o16$", 10'000)); }),
                HasSubstr("is too large: it needs"));
}

} // namespace
} // namespace lifebreak
