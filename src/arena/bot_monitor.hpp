#pragma once

#include "arena/kept_log.hpp"

#include <cstdint>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak {

/// Why a bot was stopped.
struct Fault {
    /// Follows the bot's name in a sentence, as in "answered one message twice".
    std::string cause;
    /// The line of its script that is at fault, or 0.
    int line = 0;
    /// What its author can do about it. May be empty.
    std::string advice;
    /// The bot's name, the cause and where it happened, as one sentence.
    std::string sentence;
    /// The imported module that `line` is in. Empty for the bot's own file.
    std::string module;
    /// The start of that line, without its indentation.
    std::string code;
    /// The calls that led there, innermost first, as in "think (bot.js:3)".
    std::vector<std::string> stack;
};

/// What a bot has used in a game so far. Instructions and memory are counted for scripts, and time for programs.
struct BotUsage {
    std::uint64_t messages = 0;
    std::uint64_t answers = 0;
    std::uint64_t instructions = 0;
    std::uint64_t most_instructions = 0;
    std::uint64_t instructions_from_bank = 0;
    std::uint64_t peak_heap_bytes = 0;
    double seconds = 0;
    double most_seconds = 0;
    /// Answers without a usable direction or target. They are no fault, but seldom meant.
    std::uint64_t idle_answers = 0;
    std::string first_idle_answer;

    /// A warning about the idle answers. Empty if there were none.
    [[nodiscard]] std::string idle_warning() const;
};

/// A view of one bot in one game, for any thread.
class BotMonitor {
public:
    /// Monitors that share a stop source are dismissed together.
    explicit BotMonitor(std::stop_source dismissal = {}, std::size_t kept_log_bytes = whole_log_bytes)
        : dismissal_{std::move(dismissal)}, kept_log_{kept_log_bytes} {}

    /// Its latest lines, with control characters spelled out.
    [[nodiscard]] std::string log() const;
    /// What a replay keeps of it.
    [[nodiscard]] BotLog log_by_move() const;
    [[nodiscard]] std::optional<Fault> fault() const;
    [[nodiscard]] BotUsage usage() const;

    /// Whoever is waiting for the bot gives up, and it plays no more. That is not a fault.
    void dismiss() { dismissal_.request_stop(); }
    [[nodiscard]] bool dismissed() const { return dismissal_.stop_requested(); }

    // Only the thread that plays the game calls these.
    void add_to_log(std::uint64_t move, std::string_view text);
    void set_fault(Fault fault);
    void set_usage(const BotUsage& usage);

private:
    std::stop_source dismissal_;
    mutable std::mutex mutex_;
    std::string log_;
    KeptLog kept_log_;
    std::optional<Fault> fault_;
    BotUsage usage_;
};

} // namespace lifebreak
