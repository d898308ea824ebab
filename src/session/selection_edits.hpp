#pragma once

#include "session/cell_edits.hpp"

// Moving, turning and advancing the selected cells, which take along nothing that they pass over.
namespace lifebreak {

/// A larger selection is moved and turned with whatever lies in it, and cannot be advanced.
constexpr std::int64_t max_carried_area = std::int64_t{1} << 26;

/// What the changes of one selection hand on to each other. While any is pending, only the runner's thread may use it.
struct Carried {
    /// Where the selection is after the latest change.
    Rect region;
    /// Its own cells, and the world's cells that they hide. Both are dropped if anything else changes the region.
    Grid cells;
    Grid beneath;
};

// Each throws an InputError, at once or when it is applied, if the result does not fit the world.
[[nodiscard]] Change move_selection(const std::shared_ptr<Carried>& carried, Rect region, Point by, const Space& space);
/// Among hexagons, the selection becomes the box round the turned cells.
[[nodiscard]] Change turn_selection(const std::shared_ptr<Carried>& carried, Rect region, Turn turn, Lattice lattice,
                                    const Space& space);
/// Steps the selected cells one generation, as if they were alone. The selection grows to hold them.
[[nodiscard]] Change advance_selection(const std::shared_ptr<Carried>& carried, Rect region, const Rule& rule,
                                       const Space& space, EngineFactory make_engine);

} // namespace lifebreak
