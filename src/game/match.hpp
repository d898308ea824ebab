#pragma once

#include "game/game_event.hpp"
#include "game/ruleset.hpp"
#include "game/settings.hpp"
#include "game/state_hash.hpp"
#include "physics/collisions.hpp"
#include "physics/match_backend.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lifebreak {

/// One number a seat. In paddle games it is the x, in field units, to move the paddle's centre toward.
/// See `serve_input` and `lure_input` for what the campaign and `front` take.
using Inputs = std::array<int, max_seats>;

/// Everything that was done to a match, each entry with the number of ticks that came before it.
struct MatchLog {
    struct InputChange {
        std::uint64_t tick = 0;
        int value = 0;
    };
    struct RuleEdit {
        std::uint64_t tick = 0;
        Rule rule;
    };

    /// A seat's input is 0 until its first change.
    std::array<std::vector<InputChange>, max_seats> inputs;
    std::vector<RuleEdit> rule_edits;
};

struct Ending {
    /// One word for why the match ended; docs/games.md lists the words.
    std::string reason;
    std::optional<int> winner;
};

struct Standing {
    std::uint64_t score = 0;
    /// Only the paddle games have lives.
    std::optional<int> lives;
    /// The number of the campaign's level that has been reached.
    std::optional<int> level;

    bool operator==(const Standing&) const = default;
};

/// A game in progress. It never reads a clock, so its settings and its log decide everything about it.
class Match {
public:
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    [[nodiscard]] const MatchSettings& settings() const { return settings_; }
    [[nodiscard]] const Ruleset& ruleset() const { return ruleset_; }
    [[nodiscard]] const MatchLog& log() const { return log_; }
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
    /// Empty while the match goes on.
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    [[nodiscard]] virtual Standing standing(int side) const = 0;
    /// What happened in the last tick. No hash covers it.
    [[nodiscard]] const std::vector<GameEvent>& events() const { return events_; }
    /// A hash of the whole state. It reads every ball back, which is too slow for every tick of a large swarm.
    [[nodiscard]] std::uint64_t hash() const;

    /// Does nothing once the match is over.
    void tick(const Inputs& inputs);
    /// The cells evolve under the new rule from their next generation. Does nothing once the match is over.
    void set_rule(const Rule& rule);

protected:
    /// Throws an InputError if the settings are out of range.
    Match(MatchSettings settings, const Ruleset& ruleset);

    /// Plays one tick, which `ticks()` already counts, and says if the game's own rules end it.
    virtual std::optional<Ending> advance(const Inputs& inputs) = 0;
    /// Games without an automaton ignore a new rule.
    virtual void change_rule(const Rule& /*rule*/) {}
    virtual void add_state(StateHash& hash) const = 0;

    /// The side with more lives, or else more points. Empty for a tie, and in a game for one.
    [[nodiscard]] std::optional<int> leader() const;

    std::vector<GameEvent> events_;

private:
    MatchSettings settings_;
    Ruleset ruleset_;
    MatchLog log_;
    std::uint64_t ticks_ = 0;
    std::optional<Ending> ending_;
};

[[nodiscard]] std::unique_ptr<Match> start_match(const MatchSettings& settings, const MatchBackend& backend);

} // namespace lifebreak
