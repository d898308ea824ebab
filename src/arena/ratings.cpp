#include "arena/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <utility>

namespace lifebreak {
namespace {

// Strengths are natural logarithms of the odds of winning.
constexpr double rating_per_strength = 400 / std::numbers::ln10;

// Strengths are taken to be normal. That keeps an unbeaten bot's finite, and offsets the way in which Swiss pairing
// exaggerates a run of luck. Their spread is fitted too, from this guess, which counts for as much as two bots.
constexpr double guessed_spread = 500 / rating_per_strength;
constexpr double weight_of_guess = 2;

struct Rivalry {
    double games = 0;
    double wins = 0;
};
/// One bot's results, by opponent.
using Rivalries = std::vector<std::pair<int, Rivalry>>;

std::vector<Rivalries> rivalries_of(int bots, std::span<const Verdict> verdicts) {
    std::vector<std::map<int, Rivalry>> totals(bots);
    const auto add = [&](int bot, int opponent, int points) {
        totals[bot][opponent].games += 1;
        totals[bot][opponent].wins += points / 2.0;
    };
    for (const Verdict& verdict : verdicts) {
        add(verdict.bots.first, verdict.bots.second, verdict.points);
        add(verdict.bots.second, verdict.bots.first, 2 - verdict.points);
    }
    std::vector<Rivalries> rivalries;
    rivalries.reserve(bots);
    for (const auto& total : totals) {
        rivalries.emplace_back(total.begin(), total.end());
    }
    return rivalries;
}

/// How the log-likelihood changes with one bot's strength.
struct Likelihood {
    double slope = 0;
    double curvature = 0;
};

class Fit {
public:
    explicit Fit(std::vector<Rivalries> rivalries) : rivalries_{std::move(rivalries)}, strengths_(rivalries_.size()) {
        constexpr int most_sweeps = 2'000;
        constexpr double close_enough = 1e-6;
        for (int count = 0; count < most_sweeps && sweep() > close_enough; ++count) {
        }
    }

    [[nodiscard]] double strength(int bot) const { return strengths_[bot]; }
    [[nodiscard]] double deviation(int bot) const { return 1 / std::sqrt(likelihood(bot).curvature); }

private:
    [[nodiscard]] Likelihood likelihood(int bot) const {
        Likelihood sum{.slope = -strengths_[bot] / variance_, .curvature = 1 / variance_};
        for (const auto& [opponent, rivalry] : rivalries_[bot]) {
            const double chance = 1 / (1 + std::exp(strengths_[opponent] - strengths_[bot]));
            sum.slope += rivalry.wins - rivalry.games * chance;
            sum.curvature += rivalry.games * chance * (1 - chance);
        }
        return sum;
    }

    /// A step of Newton's method for each bot in turn. Returns the largest change.
    double sweep() {
        const auto bots = static_cast<double>(strengths_.size());
        double largest_change = 0;
        double squares = weight_of_guess * guessed_spread * guessed_spread;
        for (int bot = 0; bot < std::ssize(strengths_); ++bot) {
            const Likelihood here = likelihood(bot);
            const double step = std::clamp(here.slope / here.curvature, -1.0, 1.0);
            strengths_[bot] += step;
            squares += strengths_[bot] * strengths_[bot] + 1 / here.curvature;
            largest_change = std::max(largest_change, std::abs(step));
        }
        // The best fit has a mean of 0, and single steps would take very long to get there.
        const double mean = std::reduce(strengths_.begin(), strengths_.end()) / bots;
        std::ranges::for_each(strengths_, [&](double& strength) { strength -= mean; });
        const double old_variance = std::exchange(variance_, squares / (weight_of_guess + bots));
        return std::max(largest_change, std::abs(variance_ / old_variance - 1));
    }

    std::vector<Rivalries> rivalries_;
    std::vector<double> strengths_;
    double variance_ = guessed_spread * guessed_spread;
};

} // namespace

Rating Rating::rounded() const {
    return {std::round(10 * value) / 10, std::round(10 * error) / 10};
}

bool is_within_reach(double target, double error, int verdicts) {
    constexpr double most_effort = 20;
    constexpr double error_of_one_even_game = 2 * deviations_for_95_percent * rating_per_strength;
    return verdicts < std::pow(error_of_one_even_game / target, 2) ||
           verdicts < most_effort * std::pow(error_of_one_even_game / error, 2);
}

std::vector<Rating> rate(int bots, std::span<const Verdict> verdicts) {
    const Fit fit{rivalries_of(bots, verdicts)};
    std::vector<Rating> ratings(bots);
    for (int bot = 0; bot < bots; ++bot) {
        ratings[bot] = {average_rating + rating_per_strength * fit.strength(bot),
                        rating_per_strength * deviations_for_95_percent * fit.deviation(bot)};
    }
    return ratings;
}

} // namespace lifebreak
