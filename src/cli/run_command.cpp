#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/population_curve.hpp"
#include "cli/run_checkpoint.hpp"
#include "cli/run_report.hpp"
#include "cli/settling.hpp"
#include "cli/stepping.hpp"
#include "patterns/file_format.hpp"
#include "patterns/rescue.hpp"
#include "patterns/save_world.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

struct RunOptions : WorldOptions {
    std::optional<std::uint64_t> generations;
    bool until_stable = false;
    /// 0 for no samples.
    std::uint64_t every = 0;
    std::optional<std::string> output;
    OutputStyle style = OutputStyle::text;
};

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

RunOutcome step_and_sample(Simulation& world, std::uint64_t generations, const RunOptions& options,
                           RunCheckpoint& checkpoint, PopulationCurve& curve) {
    world.check_step(generations);
    const auto sample = [&] {
        if (options.every != 0 || options.style == OutputStyle::csv) {
            curve.sample(world);
        }
    };
    sample();
    RunOutcome outcome = step_with_progress(world, generations, options.every, [&](std::uint64_t done) {
        checkpoint.renew(world);
        if (options.every != 0 && done % options.every == 0) {
            sample();
        }
    });
    sample();
    return outcome;
}

void run_world(const RunOptions& options) {
    const bool cells_on_standard_output = options.output == "-";
    if (cells_on_standard_output && (options.style != OutputStyle::text || options.every != 0)) {
        throw InputError(fmt::format("{} and --output - both need standard output; give --output a file",
                                     options.style == OutputStyle::json ? "--json"
                                     : options.every != 0               ? "--every"
                                                                        : "--csv"));
    }
    if (options.output) {
        check_output_path(*options.output);
    }
    const EngineFactory make_engine = engine_factory(options.engine);
    auto [world, warnings] = open_world(options.world, make_engine);
    print_warnings(warnings);
    if (options.output) {
        check_output(world, *options.output);
    }
    RunCheckpoint checkpoint;
    std::vector<std::string> troubles;
    try {
        const auto stability = options.until_stable
                                   ? std::optional{look_for_stability(world, make_engine, options.generations)}
                                   : std::nullopt;
        PopulationCurve curve{options.style};
        const RunOutcome outcome = step_and_sample(
            world, stability ? stability->after : options.generations.value_or(0), options, checkpoint, curve);
        troubles = save_run(world, options, outcome);
        if (!cells_on_standard_output && options.style != OutputStyle::csv) {
            report_run(world, {outcome.seconds, stability, options.every != 0 ? &curve : nullptr},
                       options.style == OutputStyle::json);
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
    command.add_flag("--until-stable", options->until_stable,
                     "Stop at the first generation from which it repeats; --generations is then the limit");
    add_count_option(
        command, "--every", "Report the population at the start, after every N generations and at the end",
        [options](auto count) { options->every = count; }, 1);
    add_style_flags(command, options->style, "Print only those populations, a row each");
    command.callback([options] { run_world(*options); });
}

} // namespace lifebreak
