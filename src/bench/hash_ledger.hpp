#pragma once

#include "world/engine.hpp"

#include <map>
#include <set>
#include <vector>

namespace lifebreak {

/// Two hashes that should have been equal. The engines are the same one if two of its runs differed.
struct Disagreement {
    std::uint64_t generation = 0;
    std::size_t first_engine = 0;
    std::size_t second_engine = 0;
};

/// How deep the engines were compared, and what that showed. With balls, the generations are ticks.
struct HashCheck {
    /// The last generation at which every engine's hash was taken.
    std::uint64_t common_generation = 0;
    /// The last at which both the gpu engine's and the cpu engine's were taken, if both ran.
    std::optional<std::uint64_t> gpu_cpu_generation;
    /// The earliest, if there are several.
    std::optional<Disagreement> disagreement;
};

/// The places of the gpu engine and the cpu engine among the engines that ran.
struct GpuAndCpu {
    std::size_t gpu = 0;
    std::size_t cpu = 0;
};

/// Takes the first of each kind from a list of timings, and is empty unless there are both.
template <typename Timing>
[[nodiscard]] std::optional<GpuAndCpu> find_gpu_and_cpu(const std::vector<Timing>& timings) {
    const auto find = [&](EngineKind kind) {
        std::size_t index = 0;
        while (index < timings.size() && timings[index].engine.kind != kind) {
            ++index;
        }
        return index;
    };
    const GpuAndCpu pair{find(EngineKind::gpu), find(EngineKind::cpu)};
    return pair.gpu < timings.size() && pair.cpu < timings.size() ? std::optional{pair} : std::nullopt;
}

/// Every hash that any engine has shown, by generation. Engines are numbered from 0 in the order that they run.
class HashLedger {
public:
    explicit HashLedger(std::size_t engines) : generations_(engines) {}

    void record(std::size_t engine, std::uint64_t generation, std::uint64_t hash);
    /// The generations at which that engine's hash was taken.
    [[nodiscard]] const std::set<std::uint64_t>& generations_of(std::size_t engine) const {
        return generations_.at(engine);
    }
    /// The first generation from `from` on at which any engine's hash was taken.
    [[nodiscard]] std::optional<std::uint64_t> next_generation(std::uint64_t from) const;
    [[nodiscard]] HashCheck check(std::optional<GpuAndCpu> pair) const;

private:
    struct FirstHash {
        std::uint64_t hash;
        std::size_t engine;
    };

    std::map<std::uint64_t, FirstHash> first_hashes_;
    std::vector<std::set<std::uint64_t>> generations_;
    std::optional<Disagreement> disagreement_;
};

} // namespace lifebreak
