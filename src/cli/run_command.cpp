#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/run_checkpoint.hpp"
#include "cli/run_report.hpp"
#include "patterns/file_format.hpp"
#include "patterns/rescue.hpp"
#include "patterns/save_world.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"
#include "world/batch_sizer.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lifebreak {
namespace {

struct RunOptions : WorldOptions {
    std::uint64_t generations = 0;
    std::optional<std::string> output;
    bool json = false;
};

/// A rate in cells means nothing where the cells have no number.
std::string describe_progress(const Simulation& world, std::uint64_t done, double seconds) {
    const bool unbounded = world.space().is_unbounded();
    const double per_generation = unbounded ? 1 : static_cast<double>(world.size().area());
    return fmt::format("generation {}, {} {}/s", with_commas(world.generation()),
                       with_si_prefix(static_cast<double>(done) * per_generation / seconds),
                       unbounded ? "generations" : "cells");
}

struct RunOutcome {
    /// Spent stepping.
    double seconds = 0;
    /// Why the world could go no further, if it could not.
    std::optional<std::string> outgrown;
};

/// Stops early on Ctrl-C, or when the world outgrows its engine.
RunOutcome step_with_progress(Simulation& world, std::uint64_t generations, RunCheckpoint& checkpoint) {
    world.check_step(generations);
    world.engine()->prepare(generations);
    catch_interruption();
    ProgressBar bar;
    BatchSizer batches{0.2};
    const Stopwatch total;
    std::uint64_t done = 0;
    const auto share_done = [&] { return static_cast<double>(done) / static_cast<double>(generations); };
    // A leap is at no generation until it lands, so only the time can be shown.
    const GiveUp give_up = [&] {
        bar.show(share_done(), fmt::format("{:.0f} s into a leap", total.seconds()));
        return interruption_requested();
    };
    try {
        while (done < generations && !interruption_requested()) {
            const Engine& engine = *world.engine();
            const std::uint64_t timely = std::max<std::uint64_t>(batches.next(), engine.generations_per_pass());
            const std::uint64_t batch = engine.leaps() ? generations - done : std::min(timely, generations - done);
            const Stopwatch stopwatch;
            const std::uint64_t stepped = world.step(batch, give_up);
            batches.record(stepped, stopwatch.seconds());
            checkpoint.renew(world);
            done += stepped;
            bar.show(share_done(), describe_progress(world, done, total.seconds()));
        }
    } catch (const Outgrown& outgrown) {
        return {total.seconds(), outgrown.what()};
    }
    return {total.seconds()};
}

/// Returns a sentence for each thing that went wrong. A run that could not end or be saved as asked is still kept.
std::vector<std::string> save_run(const Simulation& world, const RunOptions& options, const RunOutcome& outcome) {
    std::vector<std::string> troubles;
    if (outcome.outgrown) {
        troubles.push_back(
            fmt::format("stopped at generation {}: {}", with_commas(world.generation()), *outcome.outgrown));
    }
    try {
        if (options.output) {
            save_world(world, *options.output);
            if (outcome.outgrown && options.output != "-") {
                troubles.push_back(to_string(Rescue{*options.output, world.generation()}));
            }
            return troubles;
        }
    } catch (const InputError& misfit) {
        // The pattern has grown past what the format holds.
        troubles.emplace_back(misfit.what());
    }
    if (!troubles.empty()) {
        troubles.push_back(to_string(rescue_world(world)));
    }
    return troubles;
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
    std::vector<std::string> troubles;
    try {
        const RunOutcome outcome = step_with_progress(world, options.generations, checkpoint);
        troubles = save_run(world, options, outcome);
        if (!cells_on_standard_output) {
            report_run(world, outcome.seconds, options.json);
        }
    } catch (const RunError& failure) {
        throw checkpoint.rescue_after(failure);
    }
    if (!troubles.empty()) {
        throw RunError(fmt::format("{}", fmt::join(troubles, "\n")));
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
