#pragma once

#include "world/grid.hpp"

namespace lifebreak {

/// A world in main memory with a byte for each cell.
class ByteCells {
public:
    [[nodiscard]] virtual State at(Point cell) const = 0;
    virtual void set(Point cell, State state) = 0;

protected:
    ~ByteCells() = default;
};

} // namespace lifebreak
