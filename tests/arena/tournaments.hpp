#pragma once

#include "bouts.hpp"

#include "arena/tournament_run.hpp"
#include "cpu/reference_engine.hpp"

#include <gtest/gtest.h>

namespace lifebreak {

struct Finished {
    GameRecords games;
    std::uint64_t taken_over;
    FieldChanges changes;
};

inline Finished play_through(const Tournament& tournament, int jobs = 2,
                             std::optional<std::filesystem::path> results = {}) {
    const TournamentRun run{tournament, {MatchBackend{make_reference_engine}, jobs, std::move(results)}};
    EXPECT_TRUE(run.wait_for(std::chrono::minutes{10}));
    EXPECT_TRUE(run.progress().finished);
    return {run.games(), run.progress().games_taken_over, run.changes()};
}

} // namespace lifebreak
