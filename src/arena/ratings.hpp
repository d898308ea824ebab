#pragma once

#include "arena/pairing.hpp"

#include <span>

namespace lifebreak {

constexpr double average_rating = 1500;

/// On the Elo scale: 400 points ahead wins ten games for each one that it loses.
struct Rating {
    double value = 0;
    /// Half the width of a 95% interval.
    double error = 0;
};

/// The ratings that best explain all the verdicts together (the Bradley-Terry model), so their order does not matter.
[[nodiscard]] std::vector<Rating> rate(int bots, std::span<const Verdict> verdicts);

} // namespace lifebreak
