#include "cpu/reference_engine.hpp"
#include "game/match_host.hpp"
#include "testing/collision_checks.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

class Host : public testing::Test {
protected:
    Host() { settings_.tick_limit = 600; }

    std::shared_ptr<const MatchFrame> settled_frame() {
        EXPECT_TRUE(host_.wait_until_idle(std::chrono::minutes{1}));
        return host_.frame();
    }

    std::uint64_t settled_hash() {
        std::uint64_t hash = 0;
        host_.visit([&](const Match& match, const Players&) { hash = match.hash(); });
        settled_frame();
        return hash;
    }

    Replay played_without_a_clock(std::uint64_t ticks) {
        const auto match = start_match(settings_, MatchBackend{make_reference_engine});
        const Players players = bots_for(settings_, "medium");
        while (match->ticks() < ticks) {
            play_tick(*match, players);
        }
        return replay_of(*match, players);
    }

    MatchSettings settings_ = default_settings(Game::duel);
    MatchHost host_{MatchBackend{make_reference_engine}};
};

TEST_F(Host, TheFrameRateChangesNeitherTheOutcomeNorTheSpeed) {
    const std::uint64_t expected = played_without_a_clock(600).result.hash;
    for (const int frames_per_second : {7, 30, 60, 144}) {
        host_.play(settings_, [&] { return bots_for(settings_, "medium"); });
        int frames = 0;
        for (; !settled_frame()->ending; ++frames) {
            host_.pass_time(1.0 / frames_per_second);
        }
        EXPECT_NEAR(frames, 10 * frames_per_second, 3);
        EXPECT_EQ(settled_hash(), expected) << frames_per_second;
        host_.pause();
    }
}

TEST_F(Host, SeeksBothWaysInAReplay) {
    host_.watch(played_without_a_clock(500));
    for (const std::uint64_t tick : {400, 123, 0, 500}) {
        host_.seek(tick);
        EXPECT_EQ(settled_frame()->ticks, tick);
        EXPECT_EQ(settled_hash(), played_without_a_clock(tick).result.hash);
    }
    EXPECT_EQ(host_.frame()->ending->reason, "stopped");
    EXPECT_THAT(host_.take_errors(), testing::IsEmpty());
}

TEST_F(Host, ReportsFailuresAndGoesOn) {
    host_.play({.classic = {.lives = 0}}, [] { return Players{}; });
    host_.pass_time(1);
    EXPECT_EQ(settled_frame(), nullptr);
    Replay damaged = played_without_a_clock(50);
    ++damaged.result.hash;
    host_.watch(damaged);
    host_.pass_time(1);
    EXPECT_EQ(settled_frame()->ticks, 50U);
    EXPECT_THAT(host_.take_errors(), testing::ElementsAre(testing::HasSubstr("lives"), testing::HasSubstr("damaged")));
}

} // namespace
} // namespace lifebreak
