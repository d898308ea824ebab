#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "engines/benchmark.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

struct BenchOptions : WorldOptions {
    std::optional<std::uint64_t> generations;
    std::vector<EngineKind> engines{EngineKind::gpu, EngineKind::reference};
    bool json = false;
};

void run_bench(const BenchOptions& options) {
    std::vector<EngineFactory> engines;
    for (const EngineKind kind : options.engines) {
        engines.push_back(engine_factory({kind, options.engine.device, options.engine.threads}));
    }
    BenchmarkJob job;
    {
        auto [world, warnings] = open_world(options.world, engines.front());
        print_warnings(warnings);
        job = {world.rule(), world.size(),
               [cells = world.read(Rect::all_of(world.size()))](Simulation& w) { w.write({}, cells); }};
    }
    job.generations = options.generations;
    const BenchmarkResult result = run_benchmark(job, engines, [](const EngineInfo&, double) {});
    for (const EngineTiming& timing : result.timings) {
        print_result(fmt::format("{} {} {:.3f} {}", timing.engine.name, timing.generations, timing.seconds,
                                 with_si_prefix(timing.cell_updates_per_second)));
    }
    if (result.disagreement) {
        throw RunError("the engines disagree");
    }
}

} // namespace

void add_bench_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("bench", "Race the engines against each other");
    const auto options = std::make_shared<BenchOptions>();
    add_file_option(command, options->world);
    add_world_options(command, *options);
    add_count_option(
        command, "--generations", "In each timed run", [options](auto count) { options->generations = count; }, 1);
    add_text_option(command, "--engines", "LIST", "As in gpu,cpu,reference", [options](const std::string& list) {
        options->engines.clear();
        for (const std::string_view name : split(list, ',')) {
            options->engines.push_back(parse_engine_kind(name));
        }
    });
    command.callback([options] { run_bench(*options); });
}

} // namespace lifebreak
