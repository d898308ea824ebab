#pragma once

#include "json/fields.hpp"

#include <optional>
#include <vector>

// What a result and a replay keep of a bot, for its author. None of it affects the match.
namespace lifebreak {

/// A bot's answers, and those among them that gained nothing.
struct MoveCounts {
    std::uint64_t all = 0;
    /// Territory only: moves into the edge or the other's land, and moves onto its own land.
    std::uint64_t blocked = 0;
    std::uint64_t wasted = 0;
    /// Answers without a usable direction or target.
    std::uint64_t invalid = 0;

    MoveCounts& operator+=(const MoveCounts& more);
    bool operator==(const MoveCounts&) const = default;
};

struct BotNotes {
    /// Empty for a person, a built-in opponent, and a result of the first release.
    std::optional<MoveCounts> moves;
    /// As in "the answer to message 1 has no direction".
    std::string first_invalid;
    /// The calls that led to its fault, innermost first, and what its author can do about it.
    std::vector<std::string> stack;
    std::string advice;
    /// What ran a script, with its version.
    std::string engine;

    bool operator==(const BotNotes&) const = default;
};

/// What a bot logged while it worked on one move.
struct LogEntry {
    /// Counted from 1, like the messages, so it is the tick that the move was played in.
    std::uint64_t move = 0;
    std::string text;

    bool operator==(const LogEntry&) const = default;
};
using BotLog = std::vector<LogEntry>;

/// These add their fields to an object, and leave out what is empty.
void add_move_counts(Json& object, const MoveCounts& moves);
void add_notes(Json& player, const BotNotes& notes);
/// A list of [move, text] for each seat.
[[nodiscard]] Json bot_logs_json(const std::vector<BotLog>& logs);

// These throw an InputError that names what is wrong.
[[nodiscard]] BotNotes notes_from(const ParsedJson& player);
[[nodiscard]] std::vector<BotLog> bot_logs_from(const ParsedJson& seats);

} // namespace lifebreak
