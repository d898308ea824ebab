#include "cli/bench_report.hpp"

#include "rules/notation.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

Json or_null(std::optional<double> value) {
    return value ? Json(*value) : Json();
}

Json timing_json(const BenchRound& round, std::size_t index) {
    const EngineTiming& timing = round.cells.timings[index];
    Json entry{{"engine", timing.engine.name},
               {"device", timing.engine.device},
               {"software", timing.engine.software_device},
               {"method", timing.engine.method},
               {"generations", timing.generations},
               {"seconds", timing.seconds},
               {"runs", timing.runs},
               {"cell_updates_per_second", timing.cell_updates_per_second},
               {"ceiling_share", or_null(timing.ceiling_share())}};
    if (round.balls) {
        entry["ticks"] = round.balls->timings[index].ticks;
        entry["ball_steps_per_second"] = round.balls->timings[index].ball_steps_per_second;
    }
    return entry;
}

std::string verdict(const BenchRound& round) {
    if (round.cells.disagreement) {
        return fmt::format("THE HASHES DIFFER at generation {}.", with_commas(*round.cells.disagreement));
    }
    if (!round.agree()) {
        return "THE HASHES DIFFER with the balls.";
    }
    return round.cells.timings.size() == 1
               ? "Every run gave the same hash; there is no second engine to check it against."
               : fmt::format("The hashes agree at generation {}.", with_commas(round.cells.common_generation));
}

} // namespace

std::string bench_text(const BenchRound& round) {
    const auto& timings = round.cells.timings;
    const double slowest =
        std::ranges::min(timings, {}, &EngineTiming::cell_updates_per_second).cell_updates_per_second;
    Table table{{"engine", "cell updates/s", "speed-up", "of ceiling", "generations", "seconds", "device"}};
    for (const EngineTiming& timing : timings) {
        const auto share = timing.ceiling_share();
        table.push_back({timing.engine.name, with_si_prefix(timing.cell_updates_per_second),
                         fmt::format("{:.1f}x", timing.cell_updates_per_second / slowest),
                         share ? fmt::format("{:.0f}%", 100 * *share) : "-", with_commas(timing.generations),
                         fmt::format("{:.3f}", timing.seconds), timing.engine.device});
    }
    for (std::size_t row = 0; round.balls && row < table.size(); ++row) {
        table[row].insert(table[row].begin() + 1,
                          row == 0 ? "ball steps/s"
                                   : with_si_prefix(round.balls->timings[row - 1].ball_steps_per_second));
    }
    return fmt::format("{} on {}\n{}\n{}", to_string(round.cells.rule), to_string(round.cells.size), aligned(table),
                       verdict(round));
}

Json bench_json(const BenchRound& round) {
    Json results = Json::array();
    for (std::size_t index = 0; index < round.cells.timings.size(); ++index) {
        results.push_back(timing_json(round, index));
    }
    return {{"rule", to_string(round.cells.rule)},
            {"width", round.cells.size.width},
            {"height", round.cells.size.height},
            {"agree", round.agree()},
            {"common_generation", round.cells.common_generation},
            {"results", results}};
}

Table bench_rows(std::span<const BenchRound> rounds) {
    Table rows{{"rule", "width", "height", "engine", "generations", "seconds", "cell_updates_per_second",
                "ceiling_share", "ball_steps_per_second", "agree", "software", "device"}};
    for (const BenchRound& round : rounds) {
        for (std::size_t index = 0; index < round.cells.timings.size(); ++index) {
            Json fields = bench_json(round);
            fields.update(timing_json(round, index));
            std::vector<std::string> row;
            for (const std::string& column : rows.front()) {
                const Json& field = fields[column];
                row.push_back(field.is_string() ? field.get<std::string>() : field.is_null() ? "" : field.dump());
            }
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace lifebreak
