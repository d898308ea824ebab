#include "cpu/reference_engine.hpp"
#include "game/paddle_match.hpp"
#include "game/player.hpp"
#include "testing/collision_checks.hpp"

#include <gmock/gmock.h>

#include <set>

namespace lifebreak {
namespace {

std::set<Power> dropped_under(const Ruleset& ruleset) {
    MatchSettings settings = default_settings(Game::living);
    settings.level = load_level("Labyrinth");
    settings.tick_limit = 1'000;
    PaddleMatch match{settings, MatchBackend{make_reference_engine}, ruleset};
    const Players players = bots_for(settings, "hard");
    std::set<Power> dropped;
    while (!match.ending()) {
        play_tick(match, players);
        for (const Ball& ball : match.balls()) {
            if (is_capsule(ball)) {
                dropped.insert(power_in(ball));
            }
        }
    }
    return dropped;
}

TEST(Rulesets, AMatchDropsOnlyWhatItsTableHolds) {
    constexpr std::array powers{Power::laser, Power::wide};
    EXPECT_THAT(dropped_under({.drops = {.powers = powers, .hits_per_capsule = 1, .most_falling = 3}}),
                testing::UnorderedElementsAreArray(powers));
    EXPECT_THAT(dropped_under({}), testing::IsEmpty());
}

TEST(Rulesets, APowerUpOfAnotherGameDoesNotReachTheHash) {
    constexpr std::array powers{Power::slow};
    const Ruleset ruleset{.hashed_powers = powers};
    const auto hash_with = [&](Power power, int ticks_left) {
        PowerTimers timers{};
        timers[static_cast<std::size_t>(power)] = ticks_left;
        StateHash hash;
        ruleset.add_timers(hash, timers);
        return hash.value();
    };
    for (const PowerInfo& info : every_power) {
        EXPECT_EQ(hash_with(info.power, 60) != hash_with(info.power, 0), info.power == Power::slow) << info.name;
    }
}

TEST(Rulesets, AMatchIsHashedAsItsRulesetSays) {
    const auto first_hash = [](const Ruleset& ruleset) {
        return PaddleMatch{default_settings(Game::duel), MatchBackend{make_reference_engine}, ruleset}.hash();
    };
    const Ruleset& own = ruleset_of(Game::duel);
    EXPECT_EQ(first_hash({own.hash_tag, own.hashed_powers}), first_hash(own));
    EXPECT_NE(first_hash({own.hash_tag + 1, own.hashed_powers}), first_hash(own));
    EXPECT_NE(first_hash({own.hash_tag, own.hashed_powers.first(6)}), first_hash(own));
}

TEST(Rulesets, EachGameHasItsOwnTagAndHashesAllThatCanFall) {
    std::set<std::uint64_t> tags;
    for (const Game game : every_game) {
        const Ruleset& ruleset = ruleset_of(game);
        EXPECT_TRUE(tags.insert(ruleset.hash_tag).second) << to_string(game);
        for (const auto& falling : {ruleset.drops.powers, ruleset.drops.stalemate_help}) {
            for (const Power power : falling) {
                EXPECT_EQ(std::ranges::count(ruleset.hashed_powers, power), 1) << info_of(power).name;
            }
        }
    }
}

} // namespace
} // namespace lifebreak
