#pragma once

#include "bench/report.hpp"

namespace lifebreak {

inline EngineTiming sample_timing(const std::string& name, double rate, std::uint64_t generations) {
    return {.engine = {.kind = parse_engine_kind(name),
                       .device = name + " device",
                       .driver = name == "gpu" ? "Driver 1.2" : ""},
            .generations = generations,
            .seconds = 0.25,
            .runs = {0.25, 0.25, 0.25},
            .cell_updates_per_second = rate};
}

/// The gpu, cpu and reference engines, in that order, and all in agreement.
inline BenchRound sample_round(std::int64_t side, double gpu_rate, double cpu_rate) {
    return {.cells = {.size = {side, side},
                      .timings = {sample_timing("gpu", gpu_rate, 8192), sample_timing("cpu", cpu_rate, 1024),
                                  sample_timing("reference", 1e8, 2)},
                      .hashes = {.common_generation = 2, .gpu_cpu_generation = 8192}}};
}

inline BenchRound on_software(BenchRound round) {
    round.cells.timings.front().engine.software_device = true;
    return round;
}

inline BenchRound without_engine(BenchRound round, std::string_view name) {
    std::erase_if(round.cells.timings,
                  [&](const EngineTiming& timing) { return to_string(timing.engine.kind) == name; });
    round.cells.hashes.gpu_cpu_generation.reset();
    return round;
}

inline BenchReport sample_report(std::vector<BenchRound> rounds) {
    return {.version = "1.2.3", .processor = "Some CPU", .start = "a soup", .rounds = std::move(rounds)};
}

} // namespace lifebreak
