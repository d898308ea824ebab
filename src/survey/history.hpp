#pragma once

#include "survey/cycle.hpp"

#include <unordered_map>

namespace lifebreak {

/// A pattern that has come back to a shape.
struct Recurrence {
    /// The generations until it first had that shape.
    std::uint64_t after = 0;
    Body body;
};

/// A pattern that gains the same number of cells in every period.
struct SteadyGrowth {
    std::uint64_t period = 0;
    /// Whether what makes the cells stays where it started. Otherwise, how far it moves in a period, if that was seen.
    bool is_gun = false;
    std::optional<Point> shift;
};

/// Follows a whole pattern one generation at a time.
class History {
public:
    /// The stepper must outlast it.
    History(Cluster cells, std::uint64_t generation, ClusterStepper& stepper);

    [[nodiscard]] std::uint64_t age() const { return populations_.size(); }
    [[nodiscard]] double work() const { return work_; }
    /// Empty space counts as a shape too.
    [[nodiscard]] std::optional<Recurrence> step();
    /// Judged by the later half of the generations.
    [[nodiscard]] std::optional<SteadyGrowth> growth();

private:
    [[nodiscard]] std::optional<SteadyGrowth> front_of(std::uint64_t period);

    ClusterStepper& stepper_;
    std::uint64_t start_;
    Rect home_;
    Cluster cells_;
    double work_ = 0;
    /// For each generation: the population, and a hash of those in the first box.
    std::vector<std::uint64_t> populations_;
    std::vector<std::uint64_t> homes_;
    /// The age at which each shape's hash was seen.
    std::unordered_map<std::uint64_t, std::uint64_t> shapes_;
};

} // namespace lifebreak
