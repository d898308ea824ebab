#include "arena/ratings.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <random>

namespace lifebreak {
namespace {

std::vector<Verdict> record_of(int wins, int draws, int losses) {
    std::vector<Verdict> verdicts(wins, {{0, 1}, 2});
    verdicts.insert(verdicts.end(), draws, {{0, 1}, 1});
    verdicts.insert(verdicts.end(), losses, {{1, 0}, 2});
    return verdicts;
}

/// Bots with known ratings, which win as often as the Elo scale says.
struct Field {
    explicit Field(int bots) : ratings(bots) {
        for (int bot = 0; bot < bots; ++bot) {
            ratings[bot] = average_rating + 800.0 * bot / (bots - 1) - 400;
        }
    }

    Verdict play(Pairing bots) {
        const double chance = 1 / (1 + std::pow(10, (ratings[bots.second] - ratings[bots.first]) / 400));
        return {bots, std::ldexp(random(), -32) < chance ? 2 : 0};
    }

    [[nodiscard]] double share_within_error(const std::vector<Verdict>& verdicts) const {
        const std::vector<Rating> found = rate(static_cast<int>(ratings.size()), verdicts);
        double within = 0;
        for (std::size_t bot = 0; bot < ratings.size(); ++bot) {
            within += std::abs(found[bot].value - ratings[bot]) <= found[bot].error ? 1 : 0;
        }
        return within / static_cast<double>(ratings.size());
    }

    std::vector<double> ratings;
    std::mt19937 random{1};
};

TEST(Ratings, TenWinsToOneAre400Points) {
    const std::vector<Rating> ratings = rate(2, record_of(10'000, 0, 1'000));
    EXPECT_NEAR(ratings[0].value, 1700, 0.5);
    EXPECT_NEAR(ratings[1].value, 1300, 0.5);
}

TEST(Ratings, ADrawIsHalfAWin) {
    EXPECT_NEAR(rate(2, record_of(4, 4, 0))[0].value, rate(2, record_of(6, 0, 2))[0].value, 0.01);
    EXPECT_NEAR(rate(2, record_of(0, 9, 0))[0].value, average_rating, 0.01);
}

TEST(Ratings, AnUnbeatenOrUntriedBotHasAFiniteRatingAndAWideError) {
    const std::vector<Rating> ratings = rate(3, record_of(20, 0, 0));
    EXPECT_THAT(ratings[0].value, testing::AllOf(testing::Gt(1700), testing::Lt(2200)));
    EXPECT_GT(ratings[0].error, 300);
    EXPECT_NEAR(ratings[2].value, average_rating, 0.01);
    EXPECT_GT(ratings[2].error, ratings[0].error);
}

TEST(Ratings, FourTimesTheGamesHalveTheError) {
    EXPECT_NEAR(rate(2, record_of(60, 0, 40))[0].error / rate(2, record_of(240, 0, 160))[0].error, 2, 0.02);
}

TEST(Ratings, ErrorBarsCoverTheTruthInARoundRobin) {
    Field field{150};
    std::vector<Verdict> verdicts;
    for (const Pairing& pairing : round_robin(150)) {
        verdicts.push_back(field.play(pairing));
    }
    EXPECT_NEAR(field.share_within_error(verdicts), 0.95, 0.04);
}

TEST(Swiss, Sorts700BotsInTenRoundsWithoutARematch) {
    Field field{700};
    Swiss swiss{700, SeededRandom{1}};
    std::vector<Verdict> verdicts;
    std::set<std::pair<int, int>> met;
    for (int round = 0; round < 10; ++round) {
        std::set<int> playing;
        for (const Pairing& pairing : swiss.next_round(2)) {
            playing.insert({pairing.first, pairing.second});
            met.insert(std::minmax(pairing.first, pairing.second));
            swiss.record(verdicts.emplace_back(field.play(pairing)));
            swiss.record(verdicts.emplace_back(field.play(pairing)));
        }
        EXPECT_EQ(playing.size(), 700);
    }
    EXPECT_EQ(met.size(), 3'500);
    EXPECT_GT(field.share_within_error(verdicts), 0.85);

    const auto mean_gap = [&](std::span<const Verdict> round) {
        return std::transform_reduce(round.begin(), round.end(), 0.0, std::plus{}, [](const Verdict& verdict) {
            return std::abs(verdict.bots.first - verdict.bots.second) / 700.0;
        });
    };
    EXPECT_LT(mean_gap(std::span{verdicts}.last(700)), 0.6 * mean_gap(std::span{verdicts}.first(700)));
}

TEST(Swiss, EveryoneSitsOutOnceBeforeAnyoneDoesTwice) {
    Field field{7};
    Swiss swiss{7, SeededRandom{1}};
    std::vector<int> rounds_played(7);
    for (int round = 0; round < 14; ++round) {
        for (const Pairing& pairing : swiss.next_round(1)) {
            ++rounds_played[pairing.first];
            ++rounds_played[pairing.second];
            swiss.record(field.play(pairing));
        }
        EXPECT_LE(std::ranges::max(rounds_played) - std::ranges::min(rounds_played), 1);
    }
    EXPECT_THAT(rounds_played, testing::Each(12));
}

} // namespace
} // namespace lifebreak
