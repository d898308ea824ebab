#pragma once

#include "arena/tournament.hpp"
#include "game/replay.hpp"
#include "platform/files.hpp"

#include <filesystem>

namespace lifebreak {

/// What a results folder holds; docs/tournaments.md describes its files.
struct TournamentResults {
    Game game = Game::territory;
    PairingSystem system = PairingSystem::round_robin;
    std::vector<std::string> names;
    GameRecords games;
};

[[nodiscard]] bool is_results_folder(const std::filesystem::path& folder);
/// The tournament need not be over. Throws an InputError that names the damaged file.
[[nodiscard]] TournamentResults load_results(const std::filesystem::path& folder);
/// A replay is named by number alone, so that no bot's name reaches the file system.
[[nodiscard]] std::filesystem::path replay_file(const std::filesystem::path& folder, std::uint64_t number);

/// The folder that a running tournament keeps its games in. Whenever the program ends, it holds only whole games.
class ResultsFolder {
public:
    /// Creates or reopens it. Throws an InputError if it holds another tournament, or one that is running.
    ResultsFolder(std::filesystem::path folder, const Tournament& tournament);

    /// The game of that number from an earlier run, if these bots played it and its replay is still there.
    [[nodiscard]] std::optional<GameRecord> earlier(std::uint64_t number, const std::vector<int>& bots) const;
    /// Saves a game that is over. It may be called from any thread.
    void save(std::uint64_t number, const std::vector<int>& bots, const Replay& replay) const;

private:
    void lock();
    void check_journal(std::error_code error) const;

    std::filesystem::path folder_;
    std::optional<platform::Handle> lock_;
    platform::OutputFile journal_;
    GameRecords earlier_;
};

} // namespace lifebreak
