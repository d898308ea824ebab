#include "world/sparse_cells.hpp"

#include <algorithm>

namespace lifebreak {

Census with_hash(Census headcount, const Space& space, const std::function<void(const TileVisitor&)>& for_each_tile) {
    const Rect frame = space.frame_holding(headcount.bounds);
    headcount.hashed = std::max(frame.width, frame.height) <= max_world_side;
    if (headcount.hashed) {
        CensusTally tally;
        for_each_tile([&](Point corner, const Grid& tile) { tally.add(corner - frame.corner(), tile); });
        headcount.hash = tally.result(frame.size()).hash;
    }
    return headcount;
}

} // namespace lifebreak
