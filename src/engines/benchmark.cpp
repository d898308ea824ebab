#include "engines/benchmark.hpp"

#include "rules/circuit.hpp"
#include "support/stopwatch.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace lifebreak {
namespace {

constexpr std::uint64_t many_generations = std::uint64_t{1} << 40;

/// Every hash that any engine has shown, by generation.
class HashLedger {
public:
    void record(const Simulation& world, std::size_t engine) {
        const std::uint64_t hash = world.census().hash;
        Entry& entry = entries_.try_emplace(world.generation(), Entry{hash}).first->second;
        entry.disputed = entry.disputed || entry.hash != hash;
        entry.leading_engines += entry.leading_engines == engine ? 1 : 0;
    }

    void report(BenchmarkResult& result) const {
        for (const auto& [generation, entry] : entries_) {
            if (entry.leading_engines == result.timings.size()) {
                result.common_generation = generation;
            }
            if (entry.disputed && !result.disagreement) {
                result.disagreement = generation;
            }
        }
    }

private:
    struct Entry {
        std::uint64_t hash;
        /// How many engines, from the first on with none missing, have reached this generation.
        std::size_t leading_engines = 0;
        bool disputed = false;
    };
    std::map<std::uint64_t, Entry> entries_;
};

class EngineTrial {
public:
    EngineTrial(const BenchmarkJob& job, const EngineFactory& make_engine)
        : job_{job}, world_{make_engine, job.size, job.rule} {}

    [[nodiscard]] EngineInfo info() const { return world_.engine()->info(); }

    EngineTiming measure(const std::function<void(const Simulation&)>& check,
                         const std::function<void(double)>& progress) {
        // Chosen runs are long enough to be worth any tuning.
        world_.engine()->prepare(job_.generations.value_or(many_generations));
        warm_up(check, progress);
        EngineTiming timing{.engine = info(), .generations = job_.generations.value_or(world_.generation())};
        const double expected = seconds_per_generation_ * static_cast<double>(timing.generations);
        const int repeats = expected < 0.6 ? 5 : expected < 10 ? 3 : 1;
        for (int run = 0; run < repeats; ++run) {
            timing.runs.push_back(
                timed_run(timing.generations, [&](double done) { progress((run + done) / repeats); }));
            check(world_);
        }
        std::vector<double> sorted = timing.runs;
        std::ranges::sort(sorted);
        timing.seconds = sorted[sorted.size() / 2];
        timing.cell_updates_per_second =
            static_cast<double>(job_.size.area()) * static_cast<double>(timing.generations) / timing.seconds;
        timing.ceiling = ceiling();
        return timing;
    }

private:
    [[nodiscard]] std::optional<double> ceiling() const {
        const int gates =
            job_.rule.range <= max_circuit_range ? compile_circuit(job_.rule).count(CircuitNode::Kind::gate) : 0;
        const auto operations = gates > 0 ? world_.engine()->measure_ceiling() : std::nullopt;
        return operations ? std::optional{*operations / gates} : std::nullopt;
    }

    void restart() {
        job_.start(world_);
        world_.set_generation(0);
    }

    /// Doubles the generation until a run would be long enough. The hashes on the way give engines of very different
    /// speeds generations in common.
    void warm_up(const std::function<void(const Simulation&)>& check, const std::function<void(double)>& progress) {
        const auto reach = [&](std::uint64_t generation) {
            progress(0);
            const std::uint64_t batch = generation - world_.generation();
            world_.engine()->prepare(batch);
            const Stopwatch stopwatch;
            world_.step(batch);
            seconds_per_generation_ =
                std::min(seconds_per_generation_, stopwatch.seconds() / static_cast<double>(batch));
            check(world_);
        };
        const std::uint64_t last = job_.generations.value_or(many_generations);
        const std::uint64_t whole_pass = world_.engine()->generations_per_pass();
        restart();
        for (std::uint64_t generation = 1; generation <= std::min<std::uint64_t>(last, 2); ++generation) {
            reach(generation);
        }
        // Shorter passes would each need a kernel of their own, and would not show the engine's speed.
        if (whole_pass > 2) {
            restart();
        }
        const auto too_short = [&] {
            return seconds_per_generation_ * static_cast<double>(world_.generation()) < job_.seconds_per_run * 0.7;
        };
        for (auto generation = std::max<std::uint64_t>(whole_pass, 4); generation <= last && too_short();
             generation *= 2) {
            reach(generation);
        }
    }

    double timed_run(std::uint64_t generations, const std::function<void(double)>& progress) {
        restart();
        // Long enough that stopping for the progress report costs nothing measurable.
        const std::uint64_t batch =
            std::bit_ceil(static_cast<std::uint64_t>(std::min(1e12, 0.5 / seconds_per_generation_)));
        double seconds = 0;
        while (world_.generation() < generations) {
            const Stopwatch stopwatch;
            world_.step(std::min(batch, generations - world_.generation()));
            seconds += stopwatch.seconds();
            progress(static_cast<double>(world_.generation()) / static_cast<double>(generations));
        }
        return seconds;
    }

    const BenchmarkJob& job_;
    Simulation world_;
    double seconds_per_generation_ = 1e9;
};

} // namespace

BenchmarkJob soup_job(const Rule& rule, Size size, const Soup& soup) {
    return {.rule = rule, .size = size, .start = [=](Simulation& world) { world.fill(Rect::all_of(size), soup); }};
}

BenchmarkResult run_benchmark(const BenchmarkJob& job, const std::vector<EngineFactory>& engines,
                              const BenchmarkProgress& progress) {
    BenchmarkResult result{.rule = job.rule, .size = job.size};
    HashLedger ledger;
    for (std::size_t index = 0; index < engines.size(); ++index) {
        EngineTrial trial{job, engines[index]};
        const auto check = [&](const Simulation& world) { ledger.record(world, index); };
        const auto report = [&, info = trial.info()](double done) {
            progress(info, (static_cast<double>(index) + done) / static_cast<double>(engines.size()));
        };
        result.timings.push_back(trial.measure(check, report));
    }
    ledger.report(result);
    return result;
}

} // namespace lifebreak
