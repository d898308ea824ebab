#pragma once

#include <algorithm>
#include <cstdint>

// What a bot may use. docs/bots.md gives the same figures; lowering one would break bots that play today.
namespace lifebreak {

/// An allowance for each message, and a bank for the whole game that pays for whatever a message uses beyond it.
struct Quota {
    std::int64_t allowance;
    std::int64_t bank;
};

constexpr Quota instruction_quota{.allowance = 500'000, .bank = 50'000'000};
constexpr Quota log_byte_quota{.allowance = 4 << 10, .bank = 4 << 20};

/// Counts what one bot has spent of a Quota.
class Budget {
public:
    explicit Budget(Quota quota) : quota_{quota} {}

    void spend(std::int64_t amount) { spent_on_message_ += amount; }
    void start_next_message() {
        drawn_before_ = drawn();
        spent_on_message_ = 0;
    }

    /// How much the bank has paid in the game so far.
    [[nodiscard]] std::int64_t drawn() const {
        return drawn_before_ + std::max<std::int64_t>(spent_on_message_ - quota_.allowance, 0);
    }
    [[nodiscard]] bool overdrawn() const { return drawn() > quota_.bank; }

private:
    Quota quota_;
    std::int64_t drawn_before_ = 0;
    std::int64_t spent_on_message_ = 0;
};

/// Timings vary from run to run, so a bot has a reserve that each message tops up again. Both are in milliseconds.
struct TimeLimit {
    int reserve;
    int top_up;
};

/// A script's processor time is limited too, since a slow built-in function, such as a regular expression, counts as
/// one instruction.
constexpr TimeLimit script_processor_time{.reserve = 4'000, .top_up = 25};
/// Each instruction buys this much more, so that ordinary code meets the counted limit first on any machine.
constexpr std::int64_t nanoseconds_an_instruction = 250;
/// The pace of a script's clock.
constexpr double instructions_a_millisecond = 50'000;
/// How long an exec: bot may keep the game waiting.
constexpr TimeLimit program_waiting_time{.reserve = 5'000, .top_up = 25};

/// QuickJS takes up to three times the memory that the first release's engine did, which had 64 MiB.
constexpr std::size_t max_script_heap_bytes = 192 << 20;
constexpr std::size_t max_script_stack_bytes = 48 << 20;
/// The heap is counted exactly. This limit is the backstop, with room for the allocator's overhead and gaps.
constexpr std::size_t max_script_process_bytes = 4 * max_script_heap_bytes;
constexpr std::size_t max_script_bytes = 4 << 20;
constexpr std::size_t max_script_files = 500;
constexpr std::size_t max_reply_bytes = 64 << 10;

} // namespace lifebreak
