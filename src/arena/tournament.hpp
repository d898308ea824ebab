#pragma once

#include "arena/bot_folder.hpp"
#include "arena/ratings.hpp"
#include "game/player.hpp"

#include <map>

namespace lifebreak {

enum class PairingSystem { round_robin, swiss };

[[nodiscard]] std::string_view to_string(PairingSystem system);
/// For an unknown name, throws an InputError that lists the systems.
[[nodiscard]] PairingSystem parse_pairing_system(std::string_view name);

/// Everything that decides a tournament's results.
struct Tournament {
    /// Every game has these settings, except that each pairing draws its own seed from this one.
    MatchSettings settings;
    std::vector<Bot> bots;
    PairingSystem system = PairingSystem::round_robin;
    int rounds = 1;

    /// A pairing is two games on one seed: one from each seat or, in a game for one, one by each bot.
    [[nodiscard]] std::uint64_t games_per_round() const;
    [[nodiscard]] std::uint64_t game_count() const { return rounds * games_per_round(); }
    [[nodiscard]] std::vector<std::string> names() const;
};

/// Chooses what is left empty to suit the number of bots. Throws an InputError for too few bots or too many games.
[[nodiscard]] Tournament plan_tournament(MatchSettings settings, std::vector<Bot> bots,
                                         std::optional<PairingSystem> system = {}, std::optional<int> rounds = {});

struct GameRecord {
    /// Each seat's bot, by its place in the tournament's list.
    std::vector<int> bots;
    MatchResult result;

    bool operator==(const GameRecord&) const = default;
};

/// The games by their number, from 1. An odd game and the one after it are a pairing.
using GameRecords = std::map<std::uint64_t, GameRecord>;

/// What a game decides. Two games for one decide a single verdict, which comes with the second.
[[nodiscard]] std::optional<Verdict> verdict_of(const GameRecords& games, std::uint64_t number);

struct BotStanding {
    /// Its place in the tournament's list.
    int bot = 0;
    std::string name;
    Rating rating;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int games = 0;
    double mean_score = 0;
    int faults = 0;
    std::optional<std::string> first_fault;
    std::uint64_t first_fault_game = 0;
};

/// Every bot's standing, best first.
[[nodiscard]] std::vector<BotStanding> standings_of(const std::vector<std::string>& names, const GameRecords& games);

} // namespace lifebreak
