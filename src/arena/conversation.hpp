#pragma once

#include "arena/bot.hpp"
#include "arena/bot_monitor.hpp"
#include "arena/replies.hpp"
#include "bot_runner/limits.hpp"
#include "game/seeded_random.hpp"
#include "platform/child_process.hpp"

#include <memory>

namespace lifebreak {

/// The bot protocol with one bot for one game: a message, an answer, and so on until a fault stops it.
class Conversation {
public:
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    virtual ~Conversation() = default;

    [[nodiscard]] const std::string& name() const { return bot_.name; }
    [[nodiscard]] bool stopped() const { return stopped_; }
    /// Why the bot was stopped, as a sentence.
    [[nodiscard]] std::optional<std::string> fault() const;
    /// Everything but the moves that only the match can count.
    [[nodiscard]] BotNotes notes() const;
    [[nodiscard]] BotLog log_by_move() const { return monitor_->log_by_move(); }

    /// `members` follow the id in the message's JSON, each after its comma. It does not wait.
    void ask(std::string_view members);
    /// Waits for the answer to that message. Empty once the bot has stopped.
    [[nodiscard]] std::optional<Answer> answer();
    /// Notes that the last answer was of no use in this game; `lack` is as in "has no direction".
    void count_idle_answer(std::string_view lack);

protected:
    Conversation(const Bot& bot, SeededRandom random, std::shared_ptr<BotMonitor> monitor, TimeLimit time_limit);

    virtual void send(const std::string& line) = 0;
    /// Takes an answer from what the process has written, if that holds a whole one. Throws a Fault.
    virtual std::optional<Answer> take_answer() = 0;
    /// Adds to the bot's log. Throws a Fault if the bot has logged more than its quota.
    void log(std::string_view text);

    Bot bot_;
    platform::ChildProcess process_;
    BotUsage usage_;

private:
    /// The id of the message with that number, counting from 1.
    [[nodiscard]] std::uint32_t id_of(std::uint64_t message) const;
    std::optional<Answer> await_answer();
    void check_id(const Answer& answer) const;
    void blame(Fault fault);

    SeededRandom random_;
    std::shared_ptr<BotMonitor> monitor_;
    TimeLimit time_limit_;
    double seconds_left_;
    Budget log_bytes_{log_byte_quota};
    bool stopped_ = false;
};

// Each starts the bot's process. `random` decides the ids, and a script's random numbers.
[[nodiscard]] std::unique_ptr<Conversation> start_script(const Bot& bot, SeededRandom random,
                                                         std::shared_ptr<BotMonitor> monitor);
[[nodiscard]] std::unique_ptr<Conversation> start_program(const Bot& bot, SeededRandom random,
                                                          std::shared_ptr<BotMonitor> monitor);

} // namespace lifebreak
