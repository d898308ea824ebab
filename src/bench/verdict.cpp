#include "bench/verdict.hpp"

#include "bench/engine_names.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

std::string describe_disagreement(const BenchmarkResult& result, const Disagreement& found, std::string_view unit) {
    const std::string_view first = engine_noun(result.timings.at(found.first_engine).engine);
    const std::string_view second = engine_noun(result.timings.at(found.second_engine).engine);
    return fmt::format("THE HASHES DIFFER at {} {}, between {}.", unit, with_commas(found.generation),
                       found.first_engine == found.second_engine ? fmt::format("two runs of {}", first)
                                                                 : fmt::format("{} and {}", first, second));
}

std::string describe_pair_depth(const BenchmarkResult& result, GpuAndCpu pair, std::uint64_t depth) {
    const EngineTiming& gpu = result.timings[pair.gpu];
    const EngineTiming& cpu = result.timings[pair.cpu];
    const EngineTiming& longer = gpu.generations > cpu.generations ? gpu : cpu;
    return fmt::format("The {} and CPU hashes agree at generation {}, {}.",
                       gpu.engine.software_device ? "software Vulkan" : "GPU", with_commas(depth),
                       depth >= longer.generations
                           ? "which covers both timed runs"
                           : fmt::format("which covers the shorter timed run; {} went on to {}",
                                         engine_noun(longer.engine), with_commas(longer.generations)));
}

/// Whether the reference is the only engine that ran beside the gpu and cpu engines.
bool third_is_reference(const BenchmarkResult& result) {
    return result.timings.size() == 3 && std::ranges::any_of(result.timings, [](const EngineTiming& timing) {
               return timing.engine.kind == EngineKind::reference;
           });
}

std::vector<std::string> cell_verdict(const BenchmarkResult& result) {
    const HashCheck& hashes = result.hashes;
    if (hashes.disagreement) {
        return {describe_disagreement(result, *hashes.disagreement, "generation")};
    }
    if (result.timings.size() == 1) {
        return {result.timings.front().runs.size() > 1
                    ? "Every run gave the same hash; there is no second engine to check it against."
                    : "There is no second engine to check the hash against."};
    }
    const std::string common = with_commas(hashes.common_generation);
    if (const auto pair = find_gpu_and_cpu(result.timings); pair && hashes.gpu_cpu_generation) {
        std::vector lines{describe_pair_depth(result, *pair, *hashes.gpu_cpu_generation)};
        if (result.timings.size() > 2) {
            const bool reference = third_is_reference(result);
            const std::string limit = reference ? ", as deep as it was compared" : ", as deep as all were compared";
            lines.push_back(fmt::format("{} with them at generation {}{}.",
                                        reference ? "The reference agrees" : "The others agree", common,
                                        hashes.common_generation < *hashes.gpu_cpu_generation ? limit : ""));
        }
        return lines;
    }
    const std::uint64_t longest = std::ranges::max(result.timings, {}, &EngineTiming::generations).generations;
    return {
        fmt::format("The hashes agree at generation {}{}.", common,
                    longest > hashes.common_generation ? "; the timed runs went on to " + with_commas(longest) : "")};
}

std::string ball_verdict(const BenchmarkResult& cells, const HashCheck& hashes) {
    if (hashes.disagreement) {
        return "With the balls, " + describe_disagreement(cells, *hashes.disagreement, "tick");
    }
    const std::uint64_t depth = hashes.gpu_cpu_generation.value_or(hashes.common_generation);
    const std::string others =
        fmt::format(" ({} at tick {})", third_is_reference(cells) ? "the reference's" : "the others",
                    with_commas(hashes.common_generation));
    return fmt::format("With the balls, the hashes agree at tick {}{}.", with_commas(depth),
                       hashes.common_generation < depth ? others : "");
}

} // namespace

std::vector<std::string> verdict(const BenchRound& round) {
    std::vector<std::string> lines = cell_verdict(round.cells);
    if (round.balls && round.balls->timings.size() > 1) {
        lines.push_back(ball_verdict(round.cells, round.balls->hashes));
    }
    return lines;
}

std::string short_verdict(const BenchRound& round) {
    const HashCheck& hashes = round.cells.hashes;
    if (hashes.disagreement) {
        return "Hashes differ at generation " + with_commas(hashes.disagreement->generation);
    }
    if (!round.agree()) {
        return "Hashes differ with the balls";
    }
    if (round.cells.timings.size() == 1) {
        return "No second engine to check against";
    }
    const std::uint64_t depth = hashes.gpu_cpu_generation.value_or(hashes.common_generation);
    const std::string others = fmt::format(" ({}: {})", third_is_reference(round.cells) ? "reference" : "others",
                                           with_commas(hashes.common_generation));
    return fmt::format("Hashes agree at generation {}{}", with_commas(depth),
                       hashes.common_generation < depth ? others : "");
}

} // namespace lifebreak
