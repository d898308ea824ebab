#pragma once

#include "game/bot_notes.hpp"
#include "game/match.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lifebreak {

/// Whoever holds a seat. A turn has two halves, so that players in other processes think at the same time.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    /// Starts thinking about the next tick.
    virtual void look(const Match& match, int seat) = 0;
    /// The seat's input for that tick. A player that has a fault still answers, with whatever means "do nothing".
    [[nodiscard]] virtual int input() = 0;
    /// A sentence about why the player has stopped playing, if it has.
    [[nodiscard]] virtual std::optional<std::string> fault() const { return std::nullopt; }
    /// What a bot's author may want to know of the match so far.
    [[nodiscard]] virtual BotNotes notes(const Match& /*match*/, int /*seat*/) const { return {}; }
    [[nodiscard]] virtual BotLog log() const { return {}; }
};

/// A match has one player for each seat.
using Players = std::vector<std::unique_ptr<Player>>;

void play_tick(Match& match, const Players& players);
void play_to_end(Match& match, const Players& players);

struct PlayerResult {
    std::string name;
    Standing standing;
    std::optional<std::string> fault;
    BotNotes notes;

    bool operator==(const PlayerResult&) const = default;
};

struct MatchResult {
    Game game = Game::classic;
    std::uint64_t seed = 0;
    std::uint64_t ticks = 0;
    /// The ending's reason, or "stopped" for a match that was left unfinished.
    std::string end;
    std::optional<int> winner;
    std::uint64_t hash = 0;
    /// There is one entry for each side, whether or not a player holds it.
    std::vector<PlayerResult> players;

    bool operator==(const MatchResult&) const = default;
};

/// Sides without a player are named as teams.
[[nodiscard]] std::vector<PlayerResult> player_results(const Match& match, const Players& players);
[[nodiscard]] MatchResult result_of(const Match& match, const Players& players);

} // namespace lifebreak
