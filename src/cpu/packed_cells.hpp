#pragma once

#include "world/grid.hpp"

namespace lifebreak {

class WorkerPool;

/// A world in main memory as bit planes, with the threads that work on it.
class PackedCells {
public:
    /// For changing cells in place. Rows move whenever the world is stepped or its rule is set.
    [[nodiscard]] virtual Grid& cells() = 0;
    [[nodiscard]] virtual WorkerPool& workers() = 0;

protected:
    ~PackedCells() = default;
};

} // namespace lifebreak
