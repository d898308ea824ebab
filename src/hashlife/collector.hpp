#pragma once

#include "world/engine.hpp"
#include "world/node_set.hpp"
#include "world/quad_tree.hpp"

namespace lifebreak {

/// One garbage collection: it chooses the nodes to keep, and then drops the rest. Only `compact` changes the tree.
class Collector {
public:
    Collector(QuadTree& tree, GiveUp give_up);

    // These return false if they gave up.
    [[nodiscard]] bool keep_pattern();
    /// Keeps the results of the pattern's branches and of those that were reused, the newest first, until what is kept
    /// takes `bytes`.
    [[nodiscard]] bool keep_results(std::uint64_t bytes);

    [[nodiscard]] std::uint64_t kept_bytes() const;
    void compact() &&;

private:
    void keep(NodeId id, int level);
    /// Counts some work, and now and then asks whether to give up.
    [[nodiscard]] bool goes_on();

    QuadTree& tree_;
    GiveUp give_up_;
    NodeSet leaves_;
    NodeSet branches_;
    std::uint16_t work_ = 0;
    bool gave_up_ = false;
};

} // namespace lifebreak
