#include "session/tree_edits.hpp"

#include "world/quad_geometry.hpp"
#include "world/sparse_cells.hpp"

#include <algorithm>
#include <map>

namespace lifebreak {
namespace {

/// Makes the leaf whose cells are those of `tile`.
NodeId leaf_of(QuadNodes& nodes, const Grid& tile) {
    std::vector<LeafRow> rows;
    for (int plane = 0; plane < tile.planes(); ++plane) {
        for (int y = 0; y < leaf_side; ++y) {
            rows.push_back(static_cast<LeafRow>(tile.row(y, plane)[0]));
        }
    }
    return nodes.leaf(rows);
}

Grid tile_of(const QuadNodes& nodes, NodeId leaf) {
    Grid tile{{leaf_side, leaf_side}, nodes.planes()};
    unpack_leaf(nodes.rows(leaf), tile);
    return tile;
}

/// Turns each distinct square about its own middle, once.
class NodeTurner {
public:
    NodeTurner(const QuadNodes& from, QuadNodes& to, Turn turn) : from_{from}, to_{to}, turn_{turn} {}

    NodeId turn(NodeId id, int level) {
        const auto [entry, is_new] = known_.try_emplace({id, level});
        if (is_new && id != 0 && level == leaf_level) {
            entry->second = leaf_of(to_, turned(tile_of(from_, id), turn_));
        } else if (is_new && id != 0) {
            Quarters quarters{};
            for (int quarter = 0; quarter < 4; ++quarter) {
                const Point place = turned(Point{quarter % 2, quarter / 2}, {2, 2}, turn_);
                quarters[2 * place.y + place.x] = turn(from_.quarters(id)[quarter], level - 1);
            }
            entry->second = to_.branch(level, quarters);
        }
        return entry->second;
    }

private:
    const QuadNodes& from_;
    QuadNodes& to_;
    Turn turn_;
    std::map<std::pair<NodeId, int>, NodeId> known_;
};

/// Lays the live cells of one square over another of the same store.
class NodeMerger {
public:
    explicit NodeMerger(QuadNodes& nodes) : nodes_{nodes} {}

    NodeId merge(NodeId under, NodeId over, int level) {
        if (under == 0 || over == 0) {
            return under == 0 ? over : under;
        }
        const auto [entry, is_new] = known_.try_emplace({under, over, level});
        if (is_new && level == leaf_level) {
            Grid tile = tile_of(nodes_, under);
            blend_into(tile, {}, tile_of(nodes_, over), Blend::overlay);
            entry->second = leaf_of(nodes_, tile);
        } else if (is_new) {
            Quarters quarters = nodes_.quarters(under);
            for (int quarter = 0; quarter < 4; ++quarter) {
                quarters[quarter] = merge(quarters[quarter], nodes_.quarters(over)[quarter], level - 1);
            }
            entry->second = nodes_.branch(level, quarters);
        }
        return entry->second;
    }

private:
    QuadNodes& nodes_;
    std::map<std::tuple<NodeId, NodeId, int>, NodeId> known_;
};

void lay_over(QuadTree& target, const QuadTree& cells, int states = max_states) {
    const NodeId under = target.root();
    const int under_level = target.level();
    target.adopt(cells.recentred(target.centre()), states);
    const int level = std::max(under_level, target.level());
    QuadNodes& nodes = target.nodes();
    const NodeId over = padded(nodes, target.root(), target.level(), level);
    target.set_root(NodeMerger{nodes}.merge(padded(nodes, under, under_level, level), over, level), level);
}

/// The cells of `part`, moved so that its corner lies at `corner`.
QuadTree moved_part(const QuadTree& cells, Rect part, Point corner) {
    QuadTree copy = cells.copied(cells.planes());
    copy.keep_only(part);
    copy.move(corner - part.corner());
    return copy;
}

} // namespace

QuadTree cells_within(const Simulation& world, Rect region) {
    const QuadTree all = world.sparse()->tree();
    QuadTree cells{all.planes(), all.centre()};
    for (const Piece& piece : world.space().pieces_of(region)) {
        lay_over(cells, moved_part(all, piece.region, region.corner() + piece.offset));
    }
    return cells;
}

QuadTree turned(const QuadTree& cells, Rect region, Turn turn) {
    // The root turns about its centre, which is the corner that four cells share.
    const Point first = turned(cells.centre() - region.corner(), region.size(), turn);
    const Point second = turned(cells.centre() - region.corner() - Point{1, 1}, region.size(), turn);
    QuadTree result{cells.planes(),
                    turned(region, turn).corner() + Point{std::max(first.x, second.x), std::max(first.y, second.y)}};
    result.set_root(NodeTurner{cells.nodes(), result.nodes(), turn}.turn(cells.root(), cells.level()), cells.level());
    return result;
}

void place_tree(Simulation& world, const QuadTree& cells, Rect cleared) {
    QuadTree all = world.sparse()->tree();
    for (const Piece& piece : world.space().pieces_of(cleared)) {
        all.clear(piece.region);
    }
    const Rect box = cells.headcount().bounds;
    for (const Piece& piece : world.space().pieces_of(box)) {
        lay_over(all,
                 moved_part(cells, Rect::at(box.corner() + piece.offset, piece.region.size()), piece.region.corner()),
                 world.rule().states());
    }
    world.replace(all);
}

} // namespace lifebreak
