#pragma once

#include <algorithm>
#include <cstdint>

// What a bot may use. docs/bots.md gives the same figures; lowering one would break bots that play today.
namespace lifebreak {

/// So much for each message, and a bank for the whole game that pays for whatever a message uses beyond that.
struct Ration {
    std::int64_t allowance;
    std::int64_t bank;
};

constexpr Ration instruction_ration{.allowance = 500'000, .bank = 50'000'000};
constexpr Ration log_byte_ration{.allowance = 4 << 10, .bank = 4 << 20};

/// Keeps account of a Ration.
class Budget {
public:
    explicit Budget(Ration ration) : ration_{ration} {}

    void spend(std::int64_t amount) { spent_on_message_ += amount; }
    void start_next_message() {
        drawn_before_ = drawn();
        spent_on_message_ = 0;
    }

    /// From the bank, in the game so far.
    [[nodiscard]] std::int64_t drawn() const {
        return drawn_before_ + std::max<std::int64_t>(spent_on_message_ - ration_.allowance, 0);
    }
    [[nodiscard]] bool overdrawn() const { return drawn() > ration_.bank; }

private:
    Ration ration_;
    std::int64_t drawn_before_ = 0;
    std::int64_t spent_on_message_ = 0;
};

/// Time is uneven, so it has a reserve that each message tops up again. All in milliseconds.
struct TimeLimit {
    int reserve;
    int top_up;
};

/// Processor time of a script. It is for built-in functions, such as regular expressions, that count as one
/// instruction.
constexpr TimeLimit script_processor_time{.reserve = 4'000, .top_up = 25};
/// How long an exec: bot may keep the game waiting.
constexpr TimeLimit program_waiting_time{.reserve = 5'000, .top_up = 25};

constexpr std::size_t max_script_heap_bytes = 64 << 20;
/// The heap is counted exactly. This limit is the backstop, with room for the allocator's overhead and gaps.
constexpr std::size_t max_script_process_bytes = 8 * max_script_heap_bytes;
constexpr std::size_t max_script_bytes = 4 << 20;
constexpr std::size_t max_reply_bytes = 64 << 10;

} // namespace lifebreak
