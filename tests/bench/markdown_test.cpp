#include "bench/markdown.hpp"
#include "sample_reports.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

TEST(Markdown, HasTheHeadlineTheMachineTheFiguresAndTheVerdict) {
    BenchReport report = sample_report({sample_round(4096, 4.2e12, 1e11)});
    report.rounds[0].cells.timings[0].ceiling = 8.4e12;
    EXPECT_EQ(bench_markdown(report), R"(## Lifebreak benchmark

**The GPU is 42 times as fast as the CPU at 4096x4096.**

- Rule: `B3/S23 (Life)`
- Start: `a soup`
- Size: `4096x4096`
- Processor: `Some CPU`
- CPU engine: `cpu device`
- Device: `gpu device`
- Driver: `Driver 1.2`
- Version: `Lifebreak 1.2.3`

### 4096x4096

| engine | cell updates/s | of ceiling | generations | seconds |
|---|--:|--:|--:|--:|
| GPU | 4.2 T | 50% | 8,192 | 0.250 |
| CPU | 100 G | - | 1,024 | 0.250 |
| Reference | 100 M | - | 2 | 0.250 |

The GPU and CPU hashes agree at generation 8,192, which covers both timed runs.
The reference agrees with them at generation 2, as deep as it was compared.
)");
}

TEST(Markdown, KeepsTextFromUsersAndDriversAsText) {
    BenchReport report = sample_report({sample_round(64, 2e9, 1e9)});
    report.start = "`a`` ![b](c) <i>";
    report.rounds[0].cells.timings[0].engine.driver = "one\n\n# two\x1b";
    report.rounds.push_back({.cells = {.size = {128, 128}}, .absences = {"*lost*\n| @device"}});
    const std::string markdown = bench_markdown(report);
    EXPECT_THAT(markdown, testing::HasSubstr("\n- Start: ``` `a`` ![b](c) <i> ```\n"));
    EXPECT_THAT(markdown, testing::HasSubstr("\n- Driver: `one\\n\\n# two\\x1b`\n"));
    EXPECT_THAT(markdown, testing::EndsWith("### 128x128\n\nNote: `*lost*\\n| @device`\n"));
}

} // namespace
} // namespace lifebreak
