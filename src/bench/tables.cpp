#include "bench/tables.hpp"

#include "bench/engine_names.hpp"
#include "rules/named_rules.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lifebreak {

std::vector<std::vector<std::string>> timing_table(const BenchRound& round) {
    std::vector<std::vector<std::string>> table{{"engine", "cell updates/s", "of ceiling", "generations", "seconds"}};
    for (const EngineTiming& timing : round.cells.timings) {
        const auto share = timing.ceiling_share();
        table.push_back({std::string{engine_label(timing.engine)}, with_si_prefix(timing.cell_updates_per_second),
                         share ? fmt::format("{:.0f}%", 100 * *share) : "-", with_commas(timing.generations),
                         fmt::format("{:.3f}", timing.seconds)});
    }
    if (round.balls) {
        table.front().emplace_back("ball steps/s");
        for (std::size_t row = 1; row < table.size(); ++row) {
            table[row].push_back(with_si_prefix(round.balls->timings.at(row - 1).ball_steps_per_second));
        }
    }
    return table;
}

std::vector<BenchFact> bench_facts(const BenchReport& report) {
    std::vector<BenchFact> facts;
    const auto add = [&](std::string_view label, std::string_view value) {
        if (!value.empty()) {
            facts.push_back({label, on_one_line(value)});
        }
    };
    std::vector<std::string> sizes;
    for (const BenchRound& round : report.rounds) {
        if (round.measured()) {
            sizes.push_back(to_string(round.cells.size));
        }
    }
    add("Rule", report.rounds.empty() ? "" : rule_with_name(report.rounds.front().cells.rule));
    add("Start", report.start);
    add(sizes.size() == 1 ? "Size" : "Sizes", fmt::format("{}", fmt::join(sizes, ", ")));
    if (!report.rounds.empty() && report.rounds.front().cells.edges != Edges::torus()) {
        add("Edges", to_string(report.rounds.front().cells.edges));
    }
    add("Processor", report.processor);
    if (const EngineInfo* cpu = report.find_engine(EngineKind::cpu)) {
        add("CPU engine", cpu->device);
    }
    if (const EngineInfo* gpu = report.find_engine(EngineKind::gpu)) {
        add("Device", gpu->device);
        add("Driver", gpu->driver);
    }
    add("Version", "Lifebreak " + report.version);
    return facts;
}

std::string rule_with_name(const Rule& rule) {
    const auto name = name_of(rule);
    return to_string(rule) + (name ? fmt::format(" ({})", *name) : "");
}

std::string describe_soup(double density, std::uint64_t seed) {
    return fmt::format("a soup of density {}, seed {}", density, seed);
}

} // namespace lifebreak
