#pragma once

#include "gpu/kernel_shape.hpp"

#include <functional>
#include <optional>

namespace lifebreak {

/// Climbs from shape to cheaper neighbouring shape. The caller does the timing, one trial at a time.
class ShapeSearch {
public:
    using Neighbours = std::function<std::vector<KernelShape>(const KernelShape&)>;

    ShapeSearch(const KernelShape& start, Neighbours neighbours_of);

    [[nodiscard]] const KernelShape& best() const { return best_.shape; }
    /// The shape to time next; empty once no neighbour of the best is left to try.
    [[nodiscard]] const std::optional<KernelShape>& trial() const { return trial_; }
    /// Whether the trial only checks the best shape again, before it gives way to one that seems cheaper.
    [[nodiscard]] bool confirming() const { return challenger_.has_value(); }
    void report(double cost_of_trial);

private:
    struct Timed {
        KernelShape shape;
        double cost;
    };

    Neighbours neighbours_of_;
    Timed best_;
    std::optional<Timed> challenger_;
    std::optional<KernelShape> trial_;
    std::vector<KernelShape> tried_;
};

} // namespace lifebreak
