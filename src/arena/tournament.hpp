#pragma once

#include "arena/bot_folder.hpp"
#include "arena/standings.hpp"

namespace lifebreak {

enum class PairingSystem { round_robin, swiss };

[[nodiscard]] std::string_view to_string(PairingSystem system);
/// For an unknown name, throws an InputError that lists the systems.
[[nodiscard]] PairingSystem parse_pairing_system(std::string_view name);

/// Each game's result stays in memory, at a few hundred bytes.
constexpr std::uint64_t max_tournament_games = 1'000'000;

/// A pairing is two games.
[[nodiscard]] constexpr std::uint64_t games_per_round(PairingSystem system, std::uint64_t bots) {
    return system == PairingSystem::swiss ? bots / 2 * 2 : bots * (bots - 1);
}

/// Everything that decides a tournament's results.
struct Tournament {
    /// Every game has these settings, except that each pairing draws its own seed from this one.
    MatchSettings settings;
    std::vector<Bot> bots;
    std::vector<SkippedFile> skipped;
    PairingSystem system = PairingSystem::round_robin;
    int rounds = 1;
    /// After those rounds, more follow until no rating's error is larger than this.
    std::optional<int> max_error;

    [[nodiscard]] std::uint64_t games_per_round() const { return lifebreak::games_per_round(system, bots.size()); }
    /// Without the rounds that `max_error` adds.
    [[nodiscard]] std::uint64_t game_count() const { return rounds * games_per_round(); }
    [[nodiscard]] std::vector<std::string> names() const;
};

struct TournamentOptions {
    std::optional<PairingSystem> system;
    std::optional<int> rounds;
    std::optional<int> max_error;
};

/// Chooses what is left empty to suit the number of bots. Throws an InputError for too few bots or too many games.
[[nodiscard]] Tournament plan_tournament(MatchSettings settings, Entries entries,
                                         const TournamentOptions& options = {});

/// A sentence about the bots whose errors are larger than was asked for. Empty if there are none.
[[nodiscard]] std::string error_warning(const std::vector<BotStanding>& standings, std::optional<int> max_error);

} // namespace lifebreak
