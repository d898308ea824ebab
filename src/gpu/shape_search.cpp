#include "gpu/shape_search.hpp"

#include <algorithm>
#include <limits>

namespace lifebreak {

ShapeSearch::ShapeSearch(const KernelShape& start, Neighbours neighbours_of)
    : neighbours_of_{std::move(neighbours_of)}, best_{start, std::numeric_limits<double>::infinity()}, trial_{start},
      tried_{start} {}

void ShapeSearch::report(double cost_of_trial) {
    // A smaller gain than this may be noise.
    constexpr double margin = 0.97;
    if (trial_ == best_.shape) {
        best_.cost = std::min(best_.cost, cost_of_trial);
        if (challenger_ && challenger_->cost < margin * best_.cost) {
            best_ = *challenger_;
        }
        challenger_.reset();
    } else if (trial_ && cost_of_trial < margin * best_.cost) {
        // The best may have been timed while something else was running.
        challenger_ = {*trial_, cost_of_trial};
        trial_ = best_.shape;
        return;
    }
    trial_.reset();
    for (const KernelShape& shape : neighbours_of_(best_.shape)) {
        if (std::ranges::count(tried_, shape) == 0) {
            trial_ = tried_.emplace_back(shape);
            return;
        }
    }
}

} // namespace lifebreak
