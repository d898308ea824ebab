#include "report/report.hpp"

#include "report/filming.hpp"
#include "report/report_data.hpp"
#include "support/cores.hpp"
#include "support/embedded.hpp"
#include "support/saved_file.hpp"
#include "support/temporary.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <future>
#include <mutex>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view front_page = "index.html";
constexpr std::string_view csv_name = "standings.csv";
/// Holds the rest, and belongs to the report alone.
constexpr std::string_view files_name = "report-files";
constexpr std::string_view site_assets = "assets/report/";

/// Unlike `save_file` it does not wait for the disk, which for thousands of files would take longer than making them.
void write_site_file(const fs::path& file, std::string_view text) {
    if (!(std::ofstream{file, std::ios::binary} << text << std::flush)) {
        throw RunError(fmt::format("cannot write {}: {}", file.string(), std::generic_category().message(errno)));
    }
}

/// A page that is opened as a file may load scripts but not fetch, so the data comes as calls.
void write_data(const fs::path& files, const std::string& name, const Json& data) {
    const std::string json = data.dump(-1, ' ', true, Json::error_handler_t::replace);
    write_site_file(files / (name + ".js"),
                    fmt::format("receive(\"{}\", {});\n", name, fmt::join(split(json, '<'), "\\u003c")));
}

/// Returns the seats whose bots logged something.
std::vector<int> write_game(const ReportRequest& request, const fs::path& files, const GameRecords::value_type& game,
                            const std::stop_token& stop) {
    const auto& [number, record] = game;
    Json page = game_page(record, {});
    std::vector<int> logged;
    try {
        const Replay replay = load_replay(replay_file(request.results, number).string());
        if (replay.result.hash != record.result.hash) {
            throw InputError("it is of another game");
        }
        page = game_page(record, replay.bot_logs);
        for (int seat = 0; seat < std::ssize(replay.bot_logs); ++seat) {
            if (!replay.bot_logs[seat].empty()) {
                logged.push_back(seat);
            }
        }
        page["film"] = film_of(replay, request.backend, stop).json();
    } catch (const InputError&) {
        // The page says that the replay is missing or damaged, and the other games are no worse for it.
    }
    write_data(files, fmt::format("games/{}", number), page);
    return logged;
}

SeatsWithLogs write_games(const ReportRequest& request, const fs::path& files, const GameRecords& games,
                          const std::stop_token& stop, std::atomic<double>& done) {
    std::mutex mutex;
    SeatsWithLogs logged;
    auto next = games.begin();
    const auto work = [&] {
        for (std::unique_lock lock{mutex}; next != games.end() && !stop.stop_requested();) {
            const auto& game = *next++;
            lock.unlock();
            const std::vector<int> seats = write_game(request, files, game, stop);
            lock.lock();
            std::ranges::for_each(seats, [&](int seat) { logged.emplace(game.first, seat); });
            done = done + 1 / static_cast<double>(games.size());
        }
    };
    std::vector<std::future<void>> workers(request.jobs > 0 ? request.jobs : usable_cores().size());
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    return logged;
}

} // namespace

void prepare_report_folder(const fs::path& folder) {
    std::error_code failure;
    for (const std::string_view name : {front_page, csv_name}) {
        if (fs::exists(folder / name, failure) && !fs::exists(folder / files_name, failure)) {
            throw InputError(fmt::format("{} has its own {}, which a report would overwrite; choose another folder",
                                         folder.string(), name));
        }
    }
    if (fs::create_directories(folder / files_name, failure); failure) {
        throw RunError(fmt::format("cannot create {}: {}", folder.string(), failure.message()));
    }
}

fs::path write_report(const ReportRequest& request, const std::stop_token& stop, std::atomic<double>& done) {
    const TournamentResults results = load_results(request.results);
    prepare_report_folder(request.folder);
    const Temporary draft{request.folder, Temporary::make_folder};
    const fs::path& files = draft.path();
    fs::create_directories(files / "games");
    fs::create_directories(files / "bots");

    done = 0;
    const SeatsWithLogs logged = write_games(request, files, results.games, stop, done);
    if (stop.stop_requested()) {
        return {};
    }
    const std::vector<Json> bots = bot_pages(results, logged);
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        write_data(files, fmt::format("bots/{}", bot), bots[bot]);
    }
    const std::vector<BotStanding> standings = standings_of(results.names(), results.games);
    write_data(files, "tournament", tournament_page(results, standings));
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with(site_assets) && !file.path.ends_with(front_page)) {
            write_site_file(files / file.path.substr(site_assets.size()), file.contents);
        }
    }

    fs::remove_all(request.folder / files_name);
    fs::rename(files, request.folder / files_name);
    save_file(request.folder / csv_name, as_csv(standings_table(standings)) + '\n');
    save_file(request.folder / front_page, embedded_file(fmt::format("{}{}", site_assets, front_page)));
    return request.folder / front_page;
}

} // namespace lifebreak
