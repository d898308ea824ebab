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
    };
    struct Progress {
        /// The games that are over, including those taken over from an earlier run.
        std::uint64_t games = 0;
        std::uint64_t games_taken_over = 0;
        /// Answers that bots were asked for in this run.
        std::uint64_t moves = 0;
    };

    TournamentRun(Tournament tournament, Options options);
    TournamentRun(const TournamentRun&) = delete;
    TournamentRun& operator=(const TournamentRun&) = delete;
    ~TournamentRun() { stop(); }

    [[nodiscard]] const Tournament& tournament() const { return tournament_; }
    [[nodiscard]] int jobs() const { return jobs_; }
    [[nodiscard]] Progress progress() const;
    /// The games that are over.
    [[nodiscard]] GameRecords games() const;

    /// Whether it ended within that time. Throws whatever made it fail.
    bool wait_for(std::chrono::milliseconds time) const;
    /// Abandons the games in progress, without waiting.
    void stop() { stop_.request_stop(); }

private:
    void play_swiss();
    /// Plays these pairings `times` over, numbering the games from `first`.
    void play_pairings(const std::vector<Pairing>& pairings, int times, std::uint64_t first);
    void play_game(std::uint64_t number, Pairing pairing, int job);

    Tournament tournament_;
    MatchBackend backend_;
    std::vector<int> cores_;
    int jobs_;
    std::optional<ResultsFolder> folder_;
    std::stop_source stop_;

    mutable std::mutex mutex_;
    GameRecords games_;
    Progress progress_;

    /// Declared last, so that its destructor waits for the threads while everything that they use is still there.
    BackgroundJob<> work_;
};

} // namespace lifebreak
