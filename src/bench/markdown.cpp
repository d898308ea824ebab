#include "bench/markdown.hpp"

#include "bench/headline.hpp"
#include "bench/tables.hpp"
#include "bench/verdict.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lifebreak {
namespace {

/// Backslashes would not do: sites turn addresses into links and @names into mentions everywhere but in code.
std::string code_span(std::string_view text) {
    const std::string line = on_one_line(text);
    std::string fence = "`";
    while (line.find(fence) != std::string::npos) {
        fence += '`';
    }
    // The spaces keep a backtick at either end of the text apart from the fence, and are not shown.
    return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", line);
}

std::string markdown_table(const std::vector<std::vector<std::string>>& rows) {
    std::string text;
    for (const auto& row : rows) {
        text += fmt::format("| {} |\n", fmt::join(row, " | "));
        if (&row == &rows.front()) {
            text += fmt::format("|---|{}\n", fmt::join(std::vector<std::string_view>(row.size() - 1, "--:|"), ""));
        }
    }
    return text;
}

std::string markdown_section(const BenchRound& round, bool with_headline) {
    std::string text = fmt::format("\n### {}\n", to_string(round.cells.size));
    if (round.measured()) {
        for (const std::string& sentence : {with_headline ? headline(round) : "", ball_headline(round)}) {
            text += sentence.empty() ? "" : fmt::format("\n{}\n", sentence);
        }
        text += fmt::format("\n{}\n{}\n", markdown_table(timing_table(round)), fmt::join(verdict(round), "\n"));
    }
    for (const std::string& absence : round.absences) {
        text += fmt::format("\nNote: {}\n", code_span(absence));
    }
    return text;
}

} // namespace

std::string bench_markdown(const BenchReport& report) {
    std::string text = fmt::format("## Lifebreak benchmark\n\n**{}**\n\n", headline(report.rounds));
    for (const BenchFact& fact : bench_facts(report)) {
        text += fmt::format("- {}: {}\n", fact.label, code_span(fact.value));
    }
    for (const BenchRound& round : report.rounds) {
        text += markdown_section(round, report.rounds.size() > 1);
    }
    return text;
}

} // namespace lifebreak
