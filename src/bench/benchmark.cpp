#include "bench/benchmark.hpp"

#include "rules/circuit.hpp"
#include "support/interruption.hpp"

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

constexpr std::uint64_t many_generations = std::uint64_t{1} << 40;

/// The share of the progress bar that the timing takes. Comparing the engines afterwards takes the rest.
constexpr double timing_share = 0.9;

/// Is told the share of one engine's task that is done.
using TrialProgress = std::function<void(double)>;

/// One engine with its world. Only one trial exists at a time, so that each engine has all the memory.
class EngineTrial {
public:
    EngineTrial(const BenchmarkJob& job, const std::vector<EngineFactory>& engines, std::size_t index,
                HashLedger& ledger)
        : job_{job}, index_{index}, ledger_{ledger}, world_{engines.at(index), job.space(), job.rule} {}

    [[nodiscard]] EngineInfo info() const { return world_.engine()->info(); }

    EngineTiming measure(const TrialProgress& progress) {
        // Chosen runs are long enough to be worth any tuning.
        world_.engine()->prepare(job_.generations.value_or(many_generations), job_.give_up);
        warm_up(progress);
        EngineTiming timing{.engine = info(), .generations = job_.generations.value_or(world_.generation())};
        const double expected = seconds_per_generation_ * static_cast<double>(timing.generations);
        const int repeats = expected < 0.6 ? 5 : expected < 10 ? 3 : 1;
        for (int run = 0; run < repeats; ++run) {
            timing.runs.push_back(
                timed_run(timing.generations, [&](double done) { progress((run + done) / repeats); }));
        }
        std::vector<double> sorted = timing.runs;
        std::ranges::sort(sorted);
        timing.seconds = sorted[sorted.size() / 2];
        timing.cell_updates_per_second =
            static_cast<double>(job_.size.area()) * static_cast<double>(timing.generations) / timing.seconds;
        timing.ceiling = ceiling();
        return timing;
    }

    /// Runs from the start to `generation` for its hash alone. `timing` is this engine's, and sizes the batches.
    void run_to(std::uint64_t generation, const EngineTiming& timing, const TrialProgress& progress) {
        progress(0);
        seconds_per_generation_ = timing.seconds / static_cast<double>(timing.generations);
        world_.engine()->prepare(generation, job_.give_up);
        timed_run(generation, progress);
    }

private:
    [[nodiscard]] std::optional<double> ceiling() const {
        const int gates = has_circuit(job_.rule) ? compile_circuit(job_.rule).count(CircuitNode::Kind::gate) : 0;
        const auto operations = gates > 0 ? world_.engine()->measure_ceiling() : std::nullopt;
        return operations ? std::optional{*operations / gates} : std::nullopt;
    }

    void restart() {
        job_.start(world_);
        world_.set_generation(0);
    }

    void record_hash() { ledger_.record(index_, world_.generation(), world_.census().hash); }

    /// Returns the seconds that it took.
    double timed_step(std::uint64_t generations) {
        const double start = job_.clock();
        if (world_.step(generations, job_.give_up) < generations) {
            throw Interrupted{};
        }
        return job_.clock() - start;
    }

    /// Doubles the generation until a run would be long enough. The hashes on the way give engines of very different
    /// speeds generations in common.
    void warm_up(const TrialProgress& progress) {
        const auto reach = [&](std::uint64_t generation) {
            progress(0);
            const std::uint64_t batch = generation - world_.generation();
            world_.engine()->prepare(batch, job_.give_up);
            seconds_per_generation_ = std::min(seconds_per_generation_, timed_step(batch) / static_cast<double>(batch));
            record_hash();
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

    double timed_run(std::uint64_t generations, const TrialProgress& progress) {
        restart();
        // Long enough that stopping for the progress report costs nothing measurable.
        const std::uint64_t batch =
            std::bit_ceil(static_cast<std::uint64_t>(std::min(1e12, 0.5 / seconds_per_generation_)));
        double seconds = 0;
        while (world_.generation() < generations) {
            seconds += timed_step(std::min(batch, generations - world_.generation()));
            progress(static_cast<double>(world_.generation()) / static_cast<double>(generations));
        }
        record_hash();
        return seconds;
    }

    const BenchmarkJob& job_;
    std::size_t index_;
    HashLedger& ledger_;
    Simulation world_;
    double seconds_per_generation_ = 1e9;
};

struct ExtraRun {
    std::size_t engine;
    std::uint64_t generation;
};

/// The runs that the timing left out and that a deep comparison of the two engines needs.
std::vector<ExtraRun> extra_runs(const BenchmarkJob& job, const std::vector<EngineTiming>& timings, GpuAndCpu pair,
                                 const HashLedger& ledger) {
    const bool gpu_went_further = timings[pair.gpu].generations > timings[pair.cpu].generations;
    const std::size_t leader = gpu_went_further ? pair.gpu : pair.cpu;
    const std::size_t follower = gpu_went_further ? pair.cpu : pair.gpu;
    const EngineTiming& shorter = timings[follower];
    const std::set<std::uint64_t>& hashed = ledger.generations_of(leader);

    std::vector<ExtraRun> runs;
    // A warm-up skips the generations inside the engine's first pass, and a very short run can end on one of those.
    if (!hashed.contains(shorter.generations)) {
        runs.push_back({leader, shorter.generations});
    }
    const double affordable = job.seconds_to_follow / shorter.seconds * static_cast<double>(shorter.generations);
    const auto deepest = std::find_if(hashed.rbegin(), hashed.rend(), [&](std::uint64_t generation) {
        return static_cast<double>(generation) <= affordable;
    });
    if (deepest != hashed.rend() && *deepest > shorter.generations) {
        runs.push_back({follower, *deepest});
    }
    return runs;
}

} // namespace

BenchmarkJob soup_job(const Rule& rule, const Space& space, const Soup& soup) {
    return {.rule = rule,
            .size = space.size(),
            .start = [=](Simulation& world) { world.fill(space.extent(), soup); },
            .edges = space.edges()};
}

BenchmarkResult run_benchmark(const BenchmarkJob& job, const std::vector<EngineFactory>& engines,
                              const BenchmarkProgress& progress) {
    BenchmarkResult result{.rule = job.rule, .size = job.size, .edges = job.edges};
    HashLedger ledger{engines.size()};
    for (std::size_t index = 0; index < engines.size(); ++index) {
        EngineTrial trial{job, engines, index, ledger};
        result.timings.push_back(trial.measure([&, info = trial.info()](double done) {
            progress(info, timing_share * (static_cast<double>(index) + done) / static_cast<double>(engines.size()));
        }));
    }
    const auto pair = find_gpu_and_cpu(result.timings);
    const auto runs = pair ? extra_runs(job, result.timings, *pair, ledger) : std::vector<ExtraRun>{};
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const EngineTiming& timing = result.timings[runs[index].engine];
        EngineTrial{job, engines, runs[index].engine, ledger}.run_to(runs[index].generation, timing, [&](double done) {
            const double share = (static_cast<double>(index) + done) / static_cast<double>(runs.size());
            progress(timing.engine, timing_share + (1 - timing_share) * share);
        });
    }
    result.hashes = ledger.check(pair);
    return result;
}

} // namespace lifebreak
