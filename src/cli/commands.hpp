#pragma once

namespace CLI {
class App;
}

// Each adds a subcommand whose callback does the work. Failures are exceptions, which main turns into exit codes.
namespace lifebreak {

void add_run_command(CLI::App& app);
void add_render_command(CLI::App& app);
void add_bench_command(CLI::App& app);
void add_atlas_command(CLI::App& app);
void add_identify_command(CLI::App& app);
void add_census_command(CLI::App& app);
void add_search_command(CLI::App& app);
void add_sweep_command(CLI::App& app);
void add_match_command(CLI::App& app);
void add_replay_command(CLI::App& app);
void add_tournament_command(CLI::App& app);
void add_report_command(CLI::App& app);
void add_new_bot_command(CLI::App& app);
void add_check_bot_command(CLI::App& app);
void add_devices_command(CLI::App& app);
void add_help_command(CLI::App& app);

} // namespace lifebreak
