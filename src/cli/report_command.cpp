#include "cli/report_command.hpp"

#include "arena/results_files.hpp"
#include "cli/bot_options.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "support/background_job.hpp"
#include "support/interruption.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>

namespace lifebreak {

std::filesystem::path write_report_with_progress(const ReportRequest& request) {
    catch_interruption();
    std::atomic<double> done = 0;
    BackgroundJob<std::filesystem::path> job;
    job.start([&](const std::stop_token& stop) { return write_report(request, stop, done); });
    for (ProgressBar bar; !job.ended(std::chrono::milliseconds{50});) {
        if (interruption_requested()) {
            throw Interrupted{};
        }
        bar.show(done, "writing the report");
    }
    return job.result();
}

void add_report_command(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("report", "Make a web site of a tournament's results");
    const auto request = std::make_shared<ReportRequest>();
    add_text_option(command, "RESULTS", "", "A tournament's --results folder", [request](const std::string& folder) {
        request->results = folder;
    })->required();
    add_path_option(command, "FOLDER", "", "Where the site goes", [request](const std::string& folder) {
        request->folder = folder;
    })->required();
    command.callback([request] {
        if (!is_results_folder(request->results)) {
            throw InputError(request->results.string() +
                             " holds no results; `lifebreak tournament --results` keeps them");
        }
        request->backend = backend_for_bots({});
        print_result(write_report_with_progress(*request).string());
    });
}

} // namespace lifebreak
