#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/run_checkpoint.hpp"
#include "patterns/file_format.hpp"
#include "patterns/save_world.hpp"
#include "rules/notation.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"
#include "world/batch_sizer.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

struct RunOptions : WorldOptions {
    std::uint64_t generations = 0;
    std::optional<std::string> output;
    bool json = false;
};

/// Stops early on Ctrl-C. Returns the seconds spent stepping.
double step_with_progress(Simulation& world, std::uint64_t generations, RunCheckpoint& checkpoint) {
    world.check_step(generations);
    world.engine()->prepare(generations);
    catch_interruption();
    ProgressBar bar;
    BatchSizer batches{0.2};
    const Stopwatch total;
    for (std::uint64_t done = 0; done < generations && !interruption_requested();) {
        const std::uint64_t whole_pass = world.engine()->generations_per_pass();
        const std::uint64_t batch = std::min(std::max(batches.next(), whole_pass), generations - done);
        const Stopwatch stopwatch;
        world.step(batch);
        batches.record(batch, stopwatch.seconds());
        checkpoint.renew(world);
        done += batch;
        const double updates = static_cast<double>(done) * static_cast<double>(world.size().area());
        bar.show(static_cast<double>(done) / static_cast<double>(generations),
                 fmt::format("generation {}, {} cells/s", with_commas(world.generation()),
                             with_si_prefix(updates / total.seconds())));
    }
    return total.seconds();
}

void report_run(const Simulation& world, double seconds, bool json) {
    const Census census = world.census();
    const EngineInfo engine = world.engine()->info();
    if (json) {
        print_json({{"rule", to_string(world.rule())},
                    {"width", world.size().width},
                    {"height", world.size().height},
                    {"generation", world.generation()},
                    {"population", census.population},
                    {"hash", hash_text(census.hash)},
                    {"engine", to_string(engine.kind)},
                    {"device", engine.device},
                    {"seconds", seconds}});
        return;
    }
    print_result(aligned({{"rule", to_string(world.rule())},
                          {"size", to_string(world.size())},
                          {"generation", with_commas(world.generation())},
                          {"population", with_commas(census.population)},
                          {"hash", hash_text(census.hash)},
                          {"engine", std::string{to_string(engine.kind)}},
                          {"device", engine.device},
                          {"seconds", fmt::format("{:.3f}", seconds)}}));
}

void run_world(const RunOptions& options) {
    const bool cells_on_standard_output = options.output == "-";
    if (cells_on_standard_output && options.json) {
        throw InputError("--json and --output - both need standard output; give --output a file");
    }
    if (options.output) {
        check_output_path(*options.output);
    }
    auto [world, warnings] = open_world(options.world, engine_factory(options.engine));
    print_warnings(warnings);
    if (options.output) {
        check_output(world, *options.output);
    }
    RunCheckpoint checkpoint;
    try {
        const double seconds = step_with_progress(world, options.generations, checkpoint);
        if (options.output) {
            save_world(world, *options.output);
        }
        if (!cells_on_standard_output) {
            report_run(world, seconds, options.json);
        }
    } catch (const RunError& failure) {
        throw checkpoint.rescue_after(failure);
    }
    if (interruption_requested()) {
        print_message(fmt::format("interrupted at generation {}", world.generation()));
        throw Interrupted{};
    }
}

} // namespace

void add_run_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("run", "Step a world without a display, then report or save it");
    const auto options = std::make_shared<RunOptions>();
    add_file_option(command, options->world);
    add_world_options(command, *options);
    add_count_option(command, "--generations", "How many more to run (default: 0)",
                     [options](auto count) { options->generations = count; });
    add_text_option(command, "--output", "FILE", "Save as " + offered_extensions() + "; - prints RLE",
                    [options](const std::string& path) { options->output = path; });
    add_json_flag(command, options->json);
    command.callback([options] { run_world(*options); });
}

} // namespace lifebreak
