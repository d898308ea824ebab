#include "support/background_job.hpp"
#include "testing/waiting.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>

namespace lifebreak {
namespace {

bool wait_for_stop(const std::stop_token& stop) {
    return comes_true([&] { return stop.stop_requested(); });
}

TEST(BackgroundJob, WorksOnAnotherThreadAndIsPendingUntilItsResultIsTaken) {
    BackgroundJob<std::thread::id> job;
    EXPECT_FALSE(job.pending());
    job.start([](const std::stop_token&) { return std::this_thread::get_id(); });
    const std::thread::id worker = job.result();
    EXPECT_NE(worker, std::this_thread::get_id());
    EXPECT_TRUE(job.pending());
    EXPECT_EQ(job.take(), worker);
    EXPECT_FALSE(job.pending());
}

TEST(BackgroundJob, AnExceptionIsThereWhenTheEndIsAnnounced) {
    std::atomic<bool> announced = false;
    BackgroundJob<> job;
    job.start([](const std::stop_token&) { throw std::range_error("failed"); }, [&] { announced = true; });
    ASSERT_TRUE(comes_true([&] { return announced.load(); }));
    EXPECT_TRUE(job.ended());
    EXPECT_THROW(job.take(), std::range_error);
    EXPECT_FALSE(job.pending());
}

TEST(BackgroundJob, AStopReachesTheWorkAndNotTheNextWork) {
    BackgroundJob<bool> job;
    job.start(wait_for_stop);
    EXPECT_FALSE(job.ended(std::chrono::milliseconds{5}));
    job.request_stop();
    EXPECT_TRUE(job.stop_requested());
    EXPECT_TRUE(job.take());
    job.start([](const std::stop_token& stop) { return stop.stop_requested(); });
    EXPECT_FALSE(job.take());
}

TEST(BackgroundJob, StartingAgainAndDestructionStopTheWorkAndWaitForIt) {
    std::atomic<int> stopped = 0;
    {
        BackgroundJob<int> job;
        job.start([&](const std::stop_token& stop) { return stopped += wait_for_stop(stop) ? 1 : 0; });
        job.start([&](const std::stop_token&) { return 10 * stopped; });
        EXPECT_EQ(job.take(), 10);
        job.start([&](const std::stop_token& stop) { return stopped += wait_for_stop(stop) ? 1 : 0; });
    }
    EXPECT_EQ(stopped, 2);
}

} // namespace
} // namespace lifebreak
