#pragma once

#include "arena/results_folder.hpp"
#include "support/background_job.hpp"

#include <chrono>
#include <mutex>
#include <stop_token>

namespace lifebreak {

/// Plays a tournament in the background. Its results depend neither on the number of jobs nor on interruptions.
class TournamentRun {
public:
    struct Options {
        /// Called from several threads at once.
        MatchBackend backend;
        /// Games at a time; 0 for one a core.
        int jobs = 0;
        /// Where to keep the games, and to take over those of an earlier run from.
        std::optional<std::filesystem::path> results;
        /// Whether replays keep as much of the bots' logs as a single match's does, rather than their start and end.
        bool whole_logs = false;
    };
    struct Progress {
        /// The games that are over, including those taken over from an earlier run.
        std::uint64_t games = 0;
        std::uint64_t games_taken_over = 0;
        std::uint64_t expected_games = 0;
        int rounds = 0;
        bool finished = false;
        /// Answers that bots were asked for in this run.
        std::uint64_t moves = 0;
    };

    TournamentRun(Tournament tournament, Options options);
    TournamentRun(const TournamentRun&) = delete;
    TournamentRun& operator=(const TournamentRun&) = delete;
    ~TournamentRun() { stop(); }

    [[nodiscard]] const Tournament& tournament() const { return tournament_; }
    [[nodiscard]] int jobs() const { return jobs_; }
    [[nodiscard]] FieldChanges changes() const { return folder_ ? folder_->changes() : FieldChanges{}; }
    [[nodiscard]] Progress progress() const;
    /// As in "12 of 90 games".
    [[nodiscard]] std::string progress_text() const;
    /// The games that are over.
    [[nodiscard]] GameRecords games() const;

    /// Whether it ended within that time. Throws whatever made it fail.
    bool wait_for(std::chrono::milliseconds time) const;
    /// Abandons the games in progress, without waiting.
    void stop() { stop_.request_stop(); }

private:
    void play_schedule();
    void play_fixtures(const std::vector<Fixture>& fixtures);
    void play_game(const Fixture& fixture, bool second, int job);

    Tournament tournament_;
    MatchBackend backend_;
    std::vector<int> cores_;
    int jobs_;
    std::size_t log_bytes_;
    std::optional<ResultsFolder> folder_;
    std::stop_source stop_;

    mutable std::mutex mutex_;
    GameRecords games_;
    Progress progress_;

    /// Declared last, so that its destructor waits for the threads while everything that they use is still there.
    BackgroundJob<> work_;
};

} // namespace lifebreak
