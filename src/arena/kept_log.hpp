#pragma once

#include "game/bot_notes.hpp"

#include <deque>
#include <span>

namespace lifebreak {

/// How much of each bot's log a replay keeps.
constexpr std::size_t whole_log_bytes = 1 << 20;
constexpr std::size_t brief_log_bytes = 16 << 10;

/// A bot's log by move. Past its size it keeps the start and the end, and says how much it left out between them.
class KeptLog {
public:
    explicit KeptLog(std::size_t most_bytes) : half_{most_bytes / 2} {}

    void add(std::uint64_t move, std::string_view text);
    [[nodiscard]] BotLog entries() const;

private:
    std::size_t half_;
    BotLog start_;
    std::size_t start_bytes_ = 0;
    std::deque<LogEntry> end_;
    std::size_t end_bytes_ = 0;
    std::uint64_t left_out_ = 0;
};

/// The log's lines, each after its move, with control characters spelled out.
[[nodiscard]] std::string log_text(std::span<const LogEntry> log);

} // namespace lifebreak
