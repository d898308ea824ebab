#pragma once

#include "arena/ratings.hpp"
#include "game/player.hpp"

#include <map>
#include <set>

namespace lifebreak {

struct GameRecord {
    /// Each seat's bot, by its place in the tournament's list.
    std::vector<int> bots;
    MatchResult result;
    /// Counted from 1.
    int round = 1;
    /// The other bot of the first seat's pairing. The first release did not record it for a game for one.
    std::optional<int> opponent;

    /// The bot that one of the pairing was paired with.
    [[nodiscard]] std::optional<int> opponent_of(int bot) const {
        return bot == bots.front() ? opponent : bots.front();
    }
    bool operator==(const GameRecord&) const = default;
};

/// The games by their number, from 1. An odd game and the one after it are a pairing.
using GameRecords = std::map<std::uint64_t, GameRecord>;

/// The number of the other game of a pairing.
[[nodiscard]] constexpr std::uint64_t twin_of(std::uint64_t number) {
    return number % 2 == 1 ? number + 1 : number - 1;
}

/// What a game decides. Two games for one decide a single verdict, which comes with the second.
[[nodiscard]] std::optional<Verdict> verdict_of(const GameRecords& games, std::uint64_t number);
[[nodiscard]] std::vector<Verdict> verdicts_of(const GameRecords& games);

/// What ran the games' scripts. A tournament that is resumed by another release has several.
[[nodiscard]] std::set<std::string> engines_of(const GameRecords& games);

/// A bot's verdicts against one opponent, or all.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    [[nodiscard]] int total() const { return wins + draws + losses; }
    bool operator==(const Tally&) const = default;
};

struct BotStanding : Tally {
    /// Its place in the tournament's list.
    int bot = 0;
    std::string name;
    Rating rating;
    /// The ranks that it could have, given which bots are clearly ahead of it and behind it.
    int best_rank = 1;
    int worst_rank = 1;
    std::map<int, Tally> against;
    int games = 0;
    double mean_score = 0;
    /// Over the games that have them counted.
    MoveCounts moves;
    /// The number of games that it had a fault in.
    int faults = 0;
    std::optional<std::string> first_fault;
    std::uint64_t first_fault_game = 0;
    std::string first_invalid;

    /// As in "2-5", or "3" for a rank that is certain.
    [[nodiscard]] std::string rank_range() const;
    /// A sentence about its invalid answers. Empty if there were none.
    [[nodiscard]] std::string invalid_warning() const;
};

/// Every bot's standing, best first. It does not depend on how the games are numbered.
[[nodiscard]] std::vector<BotStanding> standings_of(const std::vector<std::string>& names, const GameRecords& games);

/// A sentence on how far the order could still change. Empty if every rank is certain.
[[nodiscard]] std::string order_warning(const std::vector<BotStanding>& standings);

/// A share of a bot's moves, as in "12%" or "<1%". Empty if none were counted.
[[nodiscard]] std::string share_of_moves(std::uint64_t count, const MoveCounts& moves);

} // namespace lifebreak
