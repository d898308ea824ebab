#pragma once

#include "support/stopwatch.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// A snapshot that a run saves now and then, and that the same command goes on from. Its last comment says which world
/// the run began with.
class Checkpoint {
public:
    /// Throws an InputError for a file that could not be one. Call it before a world is opened.
    static void check_path(const std::string& file);

    Checkpoint(std::string file, double interval_seconds, const Simulation& start);

    /// Replaces the run's start by the file's world, if there is a file. Throws an InputError if that belongs to
    /// another run, or is past `last_generation`.
    void resume(Simulation& world, const EngineFactory& make_engine, std::uint64_t last_generation);
    void save_when_due(Simulation& world);
    /// A failure is only a warning, since the run is no worse for it.
    void save(Simulation& world);

private:
    std::string file_;
    double interval_seconds_;
    std::string note_;
    Stopwatch since_saving_;
    std::optional<std::uint64_t> saved_generation_;
};

} // namespace lifebreak
