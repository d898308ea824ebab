#include "world/state_mapping.hpp"

#include "world/sparse_cells.hpp"

namespace lifebreak {
namespace {

/// The planes of some cells lie `stride` apart, both in `from` and in `to`.
template <typename Bits>
void map_planes(const Bits* from, int planes, Bits* to, std::size_t stride, StateMapping mapping) {
    PlaneWords words{};
    for (int plane = 0; plane < planes; ++plane) {
        words[plane] = from[plane * stride];
    }
    if (mapping.change != nullptr) {
        mapping.change(words);
    }
    for (int plane = 0; plane < mapping.planes; ++plane) {
        to[plane * stride] = static_cast<Bits>(words[plane]);
    }
}

class TreeMapper {
public:
    TreeMapper(const QuadNodes& from, QuadNodes& to, StateMapping mapping)
        : from_{from}, to_{to}, mapping_{mapping}, leaves_(from.leaf_count(), QuadNodes::unknown),
          branches_(from.branch_count(), QuadNodes::unknown), rows_(to.leaf_rows()) {}

    NodeId map(NodeId id, int level) {
        if (id == 0) {
            return 0;
        }
        NodeId& known = (level == leaf_level ? leaves_ : branches_)[id];
        if (known == QuadNodes::unknown) {
            known = level == leaf_level ? map_leaf(id) : map_branch(id, level);
        }
        return known;
    }

private:
    NodeId map_leaf(NodeId id) {
        for (int y = 0; y < leaf_side; ++y) {
            map_planes(&from_.rows(id)[y], from_.planes(), &rows_[y], leaf_side, mapping_);
        }
        return to_.leaf(rows_);
    }

    NodeId map_branch(NodeId id, int level) {
        Quarters quarters = from_.quarters(id);
        for (NodeId& quarter : quarters) {
            quarter = map(quarter, level - 1);
        }
        return to_.branch(level, quarters);
    }

    const QuadNodes& from_;
    QuadNodes& to_;
    StateMapping mapping_;
    std::vector<NodeId> leaves_;
    std::vector<NodeId> branches_;
    std::vector<LeafRow> rows_;
};

} // namespace

Grid mapped(const Grid& cells, StateMapping mapping) {
    Grid result{cells.size(), mapping.planes};
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        for (std::int64_t column = 0; column < cells.words_per_row(); ++column) {
            map_planes(&cells.row(y)[column], cells.planes(), &result.row(y)[column], cells.words_per_row(), mapping);
        }
    }
    return result;
}

QuadTree mapped(const QuadTree& cells, StateMapping mapping) {
    QuadTree result{mapping.planes, cells.centre()};
    result.set_root(TreeMapper{cells.nodes(), result.nodes(), mapping}.map(cells.root(), cells.level()), cells.level());
    return result;
}

Census with_live_population(Census census, const Simulation& world) {
    if (world.rule().get_if<HistoryRule>() == nullptr) {
        return census;
    }
    if (const auto cells = world.sparse()) {
        const Census live = mapped(cells->tree(), odd_states_alive).headcount();
        census.population = live.population;
        census.vast_population = live.vast_population;
        return census;
    }
    census.population = 0;
    for (const Rect& slice : slices_of(census.bounds, plane_count(world.rule()))) {
        census.population += count_states_from(mapped(world.read(slice), odd_states_alive), 1);
    }
    return census;
}

} // namespace lifebreak
