#include "cpu/reference_engine.hpp"
#include "testing/collision_checks.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace lifebreak {
namespace {

// These properties are shown for the reference; the other collisions are held to it bit for bit.
class AnyScene : public testing::TestWithParam<int> {
protected:
    /// Plain balls, on a field with an empty wall.
    Scene open_field(int paddle_count) {
        Scene scene = random_scene(dice_, paddle_count);
        scene.cells = Grid{scene.cells.size()};
        std::erase_if(scene.balls, [](const Ball& ball) { return ball.traits > shared::team_bit; });
        return scene;
    }

    Dice dice_{static_cast<std::uint64_t>(GetParam())};
};

bool overlaps(const Court& court, const Ball& ball, Rect other) {
    return ball.x < other.x + other.width && other.x < ball.x + court.ball_size && ball.y < other.y + other.height &&
           other.y < ball.y + court.ball_size;
}

bool overlaps_a_cell(const Scene& scene, const Ball& ball) {
    const Court& court = scene.court;
    for (int y = 0; y < court.y.count; ++y) {
        for (int x = 0; x < court.x.count; ++x) {
            const Rect brick{court.x.origin + x * court.x.pitch, court.y.origin + y * court.y.pitch, court.x.brick,
                             court.y.brick};
            if (overlaps(court, ball, brick) && scene.cells.at({x, y}) == 1) {
                return true;
            }
        }
    }
    return false;
}

TEST_P(AnyScene, NoBallEntersACellOrAPaddleOrLeavesTheField) {
    Scene scene = open_field(2);
    scene.cells = random_cells(scene.cells.size(), 2, dice_);
    std::erase_if(scene.balls, [&](const Ball& ball) { return overlaps_a_cell(scene, ball); });
    // Out of the wall's way, so that no paddle scoops a ball into it.
    scene.court.y.low -= 100 * unit;
    scene.court.y.high += 100 * unit;
    scene.paddles[0].top += 100 * unit;
    scene.paddles[1].top -= 100 * unit;
    scene.balls.resize(std::min<std::size_t>(scene.balls.size(), 20));
    scene.balls.push_back({.x = scene.court.x.low, .y = -20 * unit, .vx = 50 * unit, .vy = 31 * unit});
    const Stage stage{MatchBackend{make_reference_engine}, scene};
    const Court& court = scene.court;
    for (int tick = 0; tick < 40; ++tick) {
        scene.paddles[tick % 2].left = dice_.between(10 * unit, 200 * unit);
        stage.collisions->tick(court, scene.paddles);
        for (const Ball& ball : stage.collisions->balls()) {
            ASSERT_FALSE(overlaps_a_cell(scene, ball));
            for (const Paddle& paddle : scene.paddles) {
                ASSERT_FALSE(overlaps(court, ball, {paddle.left, paddle.top, paddle.width, shared::paddle_thickness}));
            }
            ASSERT_TRUE(ball.x >= court.x.low && ball.x + court.ball_size <= court.x.high);
            ASSERT_TRUE(ball.y >= court.y.low && ball.y + court.ball_size <= court.y.high);
        }
        scene.cells = stage.engine->read(Rect::all_of(scene.cells.size()));
    }
}

TEST_P(AnyScene, NoBallPassesThroughADiagonalOfCells) {
    Scene scene = open_field(1);
    const int side = dice_.between(8, 120);
    const int pitch = 380 * unit / side;
    Court& court = scene.court;
    court.x = court.y = {0, side * pitch, 0, pitch, pitch, side};
    court.ball_size = dice_.chance(50) ? 1 : dice_.between(1, 12 * unit);
    court.longest_step = std::min(pitch, shared::paddle_thickness);
    scene.cells = Grid{{side, side}};
    for (int index = 0; index < side; ++index) {
        scene.cells.set({index, index}, 1);
    }
    for (Ball& ball : scene.balls) {
        ball.x = dice_.between(0, 100 * unit);
        ball.y = dice_.between(220 * unit, 340 * unit);
    }
    scene.balls.push_back({.y = 300 * unit, .vx = 40 * unit, .vy = -40 * unit});
    const Stage stage{MatchBackend{make_reference_engine}, scene};
    std::uint32_t hits = 0;
    for (int tick = 0; tick < 60; ++tick) {
        const Kills kills = stage.collisions->tick(court, scene.paddles);
        hits += kills[0] + kills[1];
        stage.engine->write({}, scene.cells, Blend::replace);
        for (const Ball& ball : stage.collisions->balls()) {
            ASSERT_LT((ball.x + court.ball_size - 1) / pitch, ball.y / pitch);
        }
    }
    EXPECT_GT(hits, 0U);
}

TEST_P(AnyScene, NoBallPassesThroughAPaddleOrLosesItsVerticalSpeed) {
    Scene scene = open_field(2);
    for (Paddle& paddle : scene.paddles) {
        paddle.left = scene.court.x.low;
        paddle.width = scene.court.x.high - paddle.left;
    }
    for (Ball& ball : scene.balls) {
        ball.y = dice_.between(100 * unit, 450 * unit);
    }
    scene.balls.push_back({.x = 200 * unit, .y = 300 * unit, .vy = 60 * unit});
    const Stage stage{MatchBackend{make_reference_engine}, scene};
    int returns = 0;
    for (int tick = 0; tick < 60; ++tick) {
        stage.collisions->tick(scene.court, scene.paddles);
        for (const Ball& ball : stage.collisions->balls()) {
            ASSERT_GE(ball.y, scene.paddles[1].top + shared::paddle_thickness);
            ASSERT_LE(ball.y + scene.court.ball_size, scene.paddles[0].top);
            returns += ball.met == shared::met_paddle ? 1 : 0;
            ASSERT_TRUE(ball.met != shared::met_paddle || 2 * std::abs(ball.vy) >= scene.court.return_speed);
        }
    }
    EXPECT_GT(returns, 0);
}

TEST_P(AnyScene, PointsEqualCellsDestroyed) {
    const Scene scene = random_scene(dice_, GetParam() % 3);
    const Stage stage{MatchBackend{make_reference_engine}, scene};
    for (int tick = 0; tick < 20; ++tick) {
        const std::uint64_t before = stage.engine->census().population;
        const Kills kills = stage.collisions->tick(scene.court, scene.paddles);
        ASSERT_EQ(kills[0] + kills[1], before - stage.engine->census().population);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyScene, testing::Range(0, 30));

/// A torus of 5x3 cells with point-sized balls.
Scene small_torus(std::string_view picture, std::vector<Ball> balls) {
    return {
        .court = shared::torus_court(5, 3, 0), .states = 3, .cells = cells_from(picture), .balls = std::move(balls)};
}

TEST(Physics, TwoBallsOnOneCellBothBounceAndARandomBitSaysWhoseItIs) {
    Scene scene = small_torus("...../o..../.....", {{.x = 5 * unit - 10, .y = unit, .vx = 100, .traits = 0},
                                                    {.x = unit + 10, .y = unit, .vx = -100, .traits = 1}});
    for (const std::uint32_t favoured : {0U, 1U}) {
        scene.court.random_bits = favoured;
        const Stage stage{MatchBackend{make_reference_engine}, scene};
        EXPECT_EQ(stage.collisions->tick(scene.court, {}), (Kills{1 - favoured, favoured}));
        EXPECT_EQ(stage.collisions->balls()[0].vx, -100);
        EXPECT_EQ(stage.collisions->balls()[1].vx, 100);
    }
}

TEST(Physics, ABallLeavesACellThatWasBornOnItAndFliesThroughDyingCells) {
    const Scene scene = small_torus("o2.../...../.....", {{.x = 10, .y = 10, .vx = unit}});
    const Stage stage{MatchBackend{make_reference_engine}, scene};
    EXPECT_EQ(stage.collisions->tick(scene.court, {}), Kills{});
    EXPECT_EQ(stage.collisions->tick(scene.court, {}), Kills{});
    EXPECT_EQ(stage.collisions->balls()[0].x, 10 + 2 * unit);
}

TEST(Physics, WhereTheBallMeetsThePaddleSetsItsAngle) {
    Dice dice{1};
    Scene scene = random_scene(dice, 1);
    scene.court.ball_size = 10 * unit;
    scene.paddles[0] = {100 * unit, 540 * unit, 100 * unit};
    scene.balls.clear();
    for (const int x : {95, 120, 145, 170, 195}) {
        scene.balls.push_back({.x = x * unit, .y = 530 * unit, .vy = 4 * unit});
    }
    const Stage stage{MatchBackend{make_reference_engine}, scene};
    stage.collisions->tick(scene.court, scene.paddles);
    const std::vector<Ball> balls = stage.collisions->balls();
    EXPECT_TRUE(std::ranges::is_sorted(balls, {}, &Ball::vx));
    EXPECT_LT(balls.front().vx, balls.front().vy);
    EXPECT_LT(std::abs(balls[2].vx), -balls[2].vy / 20);
    EXPECT_GT(balls.back().vx, -balls.back().vy);
}

} // namespace
} // namespace lifebreak
