#pragma once

#include "arena/pairing.hpp"

#include <span>

namespace lifebreak {

constexpr double average_rating = 1500;
constexpr double deviations_for_95_percent = 1.96;

/// On the Elo scale: 400 points ahead wins ten games for each one that it loses.
struct Rating {
    double value = 0;
    /// Half the width of a 95% interval.
    double error = 0;

    /// To a tenth, so that the last bits of a machine's exp() decide nothing.
    [[nodiscard]] Rating rounded() const;
};

/// Whether a bot with that error after that many verdicts can expect to get down to `target`. One that wins or loses
/// nearly every game cannot: it would take over twenty times as many as against its equals.
[[nodiscard]] bool is_within_reach(double target, double error, int verdicts);

/// The ratings that best explain all the verdicts together (the Bradley-Terry model), so their order does not matter.
[[nodiscard]] std::vector<Rating> rate(int bots, std::span<const Verdict> verdicts);

} // namespace lifebreak
