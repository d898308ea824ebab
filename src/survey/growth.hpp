#pragma once

#include "survey/dish.hpp"

namespace lifebreak {

/// A pattern that gains the same number of cells in every period.
struct SteadyGrowth {
    /// Whether what makes the cells stays where it started.
    bool is_gun = false;
    /// Its period, and how far it moves in one. The period is 0 if it was not found.
    std::uint64_t period = 0;
    Point shift;
};

/// Looks for steady growth in a dish that is running.
class GrowthWatch {
public:
    /// `home` is the box that the pattern started in.
    explicit GrowthWatch(Rect home) : home_{home} {}

    /// Call it after each `Dish::run_a_little`. It judges by the later half of the generations, now and then.
    [[nodiscard]] std::optional<SteadyGrowth> see(const Dish& dish);

private:
    /// The shortest number of samples over which the gain is steady, or 0.
    [[nodiscard]] std::size_t steady_lag() const;

    Rect home_;
    std::vector<std::int64_t> populations_;
    std::size_t next_look_ = 32;
};

} // namespace lifebreak
