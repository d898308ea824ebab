#include "cpu/reference_engine.hpp"
#include "engines/engine_choice.hpp"
#include "patterns/open_world.hpp"
#include "session/runner.hpp"
#include "support/text.hpp"
#include "testing/gpu/test_device.hpp"
#include "testing/waiting.hpp"

#include <lifebreak/error.hpp>

#include <gmock/gmock.h>

#include <atomic>
#include <numeric>

namespace lifebreak {
namespace {

Simulation small_soup(const std::string& rule = "B3/S23") {
    return open_world({.rule = rule, .size = Size{32, 32}, .soup = 0.4}, make_reference_engine).simulation;
}

std::uint64_t soup_hash_after(std::uint64_t generations) {
    Simulation world = small_soup();
    world.step(generations);
    return world.census().hash;
}

/// A runner, and a record of what it told its hooks.
struct WatchedRunner {
    explicit WatchedRunner(Simulation world = small_soup())
        : runner{std::move(world),
                 test_device(),
                 {.step =
                      [this](Simulation& stepped, const StepLimit& limit, bool afresh) {
                          if (steps_fail) {
                              throw RunError("the step failed");
                          }
                          fresh_batches += afresh ? 1 : 0;
                          odd_batches += limit.generations % 2;
                          stepped.step(limit.generations, limit.give_up);
                      },
                  .on_status = [] {},
                  .on_failure = [this](const std::exception_ptr& failure) { note(failure); }}} {}

    void note(const std::exception_ptr& failure) {
        try {
            std::rethrow_exception(failure);
        } catch (const Error& error) {
            last_failure = error.what();
        }
        ++failures;
    }

    void go_to(std::uint64_t generation) {
        runner.go_to([generation](const Simulation&, std::uint64_t) { return generation; });
    }

    [[nodiscard]] bool gets_past(std::uint64_t generation) const {
        return comes_true([&] { return runner.status().generation > generation; });
    }

    /// The status once every order has been carried out and the world has been counted.
    WorldStatus settled() {
        runner.post([](const Simulation&) {});
        WorldStatus status;
        EXPECT_TRUE(comes_true([&] {
            status = runner.status();
            return !status.busy && !status.running && !status.goal && status.counted;
        }));
        return status;
    }

    std::atomic<bool> steps_fail = false;
    std::atomic<int> fresh_batches = 0;
    std::atomic<std::uint64_t> odd_batches = 0;
    std::atomic<int> failures = 0;
    /// Safe to read once `failures` has counted it.
    std::string last_failure;
    Runner runner;
};

TEST(RunnerPhases, OrdersChooseThePhaseAndJobsPutOffEveryOtherBatch) {
    using enum RunnerPhase;
    for (const RunnerPhase previous : {resting, showing, running, seeking}) {
        EXPECT_EQ(next_phase(previous, {.did_jobs = true, .hiding_changed = true}), resting);
        EXPECT_EQ(next_phase(previous, {.ordered_to_run = true}), running);
        EXPECT_EQ(next_phase(previous, {.has_goal = true}), seeking);
        EXPECT_EQ(next_phase(previous, {.ordered_to_run = true, .hiding_changed = true}), showing);
        EXPECT_EQ(next_phase(previous, {.ordered_to_run = true, .did_jobs = true}),
                  previous == showing ? running : showing);
    }
}

TEST(Runner, RunsUntilItIsPausedAndThenCountsAndShowsThatGeneration) {
    WatchedRunner watched;
    EXPECT_EQ(watched.settled().generation, 0);
    watched.runner.set_running(true);
    ASSERT_TRUE(watched.gets_past(20));
    watched.runner.set_running(false);

    const WorldStatus status = watched.settled();
    EXPECT_EQ(status.census.hash, soup_hash_after(status.generation));
    EXPECT_EQ(status.generations_per_second, 0);
    EXPECT_EQ(watched.fresh_batches, 1);
    std::optional<std::pair<std::uint64_t, bool>> shown;
    watched.runner.cells().with_scene(Pane::view, [&](const Scene& scene) {
        shown = {scene.generation, scene.animating};
    });
    EXPECT_EQ(shown, std::pair(status.generation, false));
    EXPECT_EQ(watched.settled().generation, status.generation);
}

TEST(Runner, StopsExactlyAtAGoalAndGoalsAddUp) {
    WatchedRunner watched;
    for (int order = 0; order < 3; ++order) {
        watched.runner.go_to([](const Simulation&, std::uint64_t bound_for) { return bound_for + 37; });
    }
    const WorldStatus status = watched.settled();
    EXPECT_EQ(status.generation, 111);
    EXPECT_EQ(status.census.hash, soup_hash_after(111));
    EXPECT_EQ(watched.fresh_batches, 3);
}

TEST(Runner, PausingGivesUpAFarGoal) {
    constexpr std::uint64_t far = 1'000'000'000'000;
    WatchedRunner watched;
    watched.go_to(far);
    ASSERT_TRUE(comes_true([&] { return watched.runner.status().goal == far; }));
    EXPECT_TRUE(watched.gets_past(watched.runner.status().generation));
    watched.runner.set_running(false);
    EXPECT_LT(watched.settled().generation, far);
}

TEST(Runner, NeverGetsAheadOfItsPace) {
    WatchedRunner watched;
    watched.runner.set_pace({.steps_per_second = 50});
    const Stopwatch since_start;
    watched.runner.set_running(true);
    ASSERT_TRUE(watched.gets_past(10));
    const auto generation = static_cast<double>(watched.runner.status().generation);
    // A slow machine only loosens this bound.
    EXPECT_LE(generation, 50 * since_start.seconds() + 1);
}

TEST(Runner, StepsAStrobingRuleInWholePeriodsUnlessToldOtherwise) {
    WatchedRunner watched{small_soup("B0/S")};
    watched.runner.set_pace({.steps_per_second = 50});
    watched.runner.set_running(true);
    ASSERT_TRUE(watched.gets_past(6));
    EXPECT_EQ(watched.odd_batches, 0);
    watched.runner.set_pace({.steps_per_second = 50, .calm_strobing = false});
    EXPECT_TRUE(comes_true([&] { return watched.odd_batches > 0; }));
}

TEST(Runner, AnEndlessStreamOfJobsDoesNotStopTheWorld) {
    std::atomic<bool> streaming = true;
    Runner::Job post_again;
    WatchedRunner watched;
    post_again = [&](const Simulation&) {
        if (streaming) {
            watched.runner.post(post_again);
        }
    };
    watched.runner.post(post_again);
    watched.runner.set_running(true);
    EXPECT_TRUE(watched.gets_past(10));
    streaming = false;
    watched.runner.set_running(false);
    watched.settled();
}

TEST(Runner, DoesEveryJobInOrderEvenWhenItIsDestroyed) {
    std::vector<int> done;
    std::vector<int> expected(100);
    std::iota(expected.begin(), expected.end(), 0);
    {
        WatchedRunner watched;
        for (const int job : expected) {
            watched.runner.post([&done, job](const Simulation&) { done.push_back(job); });
        }
    }
    EXPECT_EQ(done, expected);
}

TEST(Runner, AFailedJobIsReportedAndTheWorldRunsOn) {
    std::atomic<int> callbacks = 0;
    WatchedRunner watched;
    watched.runner.set_running(true);
    watched.runner.post([](const Simulation&) { throw InputError("the job failed"); }, [&] { callbacks += 10; });
    watched.runner.post([](const Simulation&) {}, [&] { ++callbacks; });
    ASSERT_TRUE(comes_true([&] { return callbacks > 0; }));
    EXPECT_EQ(callbacks, 1);
    EXPECT_EQ(watched.failures, 1);
    EXPECT_TRUE(watched.gets_past(watched.runner.status().generation));
}

TEST(Runner, AFailedBatchPausesTheWorldUntilItIsStartedAgain) {
    WatchedRunner watched;
    watched.steps_fail = true;
    watched.runner.set_running(true);
    ASSERT_TRUE(comes_true([&] { return !watched.runner.status().running; }));
    EXPECT_EQ(watched.settled().generation, 0);
    EXPECT_EQ(watched.failures, 1);
    watched.steps_fail = false;
    watched.runner.set_running(true);
    EXPECT_TRUE(watched.gets_past(0));
}

Simulation on_the_plane(EngineKind kind, WorldRequest request) {
    request.edges = Edges::open();
    return open_world(request, engine_factory({.kind = kind, .threads = 1})).simulation;
}

TEST(Runner, TakesWholeStepsOfAPowerOfTwoOnAnyEngine) {
    for (const auto& [kind, power] : {std::pair{EngineKind::hashlife, 40}, {EngineKind::cpu, 6}}) {
        WatchedRunner watched{on_the_plane(kind, {.file = "builtin:glider"})};
        const Rect start = watched.settled().census.bounds;
        // So slow that only the first step is ever due.
        watched.runner.set_pace({.steps_per_second = 1e-6, .step_power = power});
        watched.runner.set_running(true);
        const std::int64_t length = std::int64_t{1} << power;
        ASSERT_TRUE(watched.gets_past(length - 1));
        watched.runner.set_running(false);
        const WorldStatus status = watched.settled();
        EXPECT_EQ(status.generation, length);
        EXPECT_EQ(std::abs(status.census.bounds.x - start.x), length / 4);
    }
}

TEST(Runner, AnswersInTheMiddleOfAStepThatWouldNeverEnd) {
    for (const EngineKind kind : {EngineKind::hashlife, EngineKind::cpu}) {
        WatchedRunner watched{on_the_plane(kind, {.rule = "B34/S34", .size = Size{64, 64}, .soup = 0.4})};
        watched.runner.set_pace({.step_power = max_step_power});
        watched.runner.set_running(true);
        ASSERT_TRUE(watched.gets_past(0));
        std::atomic<bool> answered = false;
        watched.runner.post([&](const Simulation&) { answered = true; });
        EXPECT_TRUE(comes_true([&] { return answered.load(); }));
        watched.runner.set_running(false);
        EXPECT_LT(watched.settled().generation, 1'000'000);
        // It can be destroyed on the way to a goal too.
        watched.go_to(no_step_limit);
    }
}

TEST(Runner, APatternThatOutgrowsItsEnginePausesWhereItGot) {
    for (const bool has_goal : {false, true}) {
        WatchedRunner watched{on_the_plane(EngineKind::hashlife, {.file = "builtin:glider"})};
        watched.runner.set_pace({.step_power = max_step_power});
        has_goal ? watched.go_to(no_step_limit) : watched.runner.set_running(true);
        ASSERT_TRUE(comes_true([&] { return watched.failures > 0; }));
        const WorldStatus status = watched.settled();
        EXPECT_EQ(watched.failures, 1);
        EXPECT_GT(status.generation, 4 * (max_coordinate - 10));
        EXPECT_EQ(status.census.population, 5);
        EXPECT_THAT(watched.last_failure, testing::HasSubstr("Paused at generation " + with_commas(status.generation)));
    }
}

} // namespace
} // namespace lifebreak
