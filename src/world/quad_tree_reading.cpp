// The part of QuadTree that looks at it.
#include "world/node_map.hpp"
#include "world/node_set.hpp"
#include "world/quad_geometry.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace lifebreak {
namespace {

/// Works out a value for each distinct branch once.
template <typename Value, typename OfLowest, typename Add>
Value folded(const QuadNodes& nodes, NodeId root, int root_level, int lowest, OfLowest of_lowest, Add add) {
    NodeMap<Value> known;
    const auto fold = [&](const auto& self, NodeId id, int level) -> Value {
        if (id == 0 || level <= lowest) {
            return id == 0 ? Value{} : of_lowest(id);
        }
        if (const Value* value = known.find(id)) {
            return *value;
        }
        Value sum{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            add(sum, self(self, nodes.quarters(id)[quarter], level - 1), quarter_offset(quarter, level));
        }
        return known.add(id, sum);
    };
    return fold(fold, root, root_level);
}

struct NodeCount {
    /// Right up to a multiple of 2^64.
    std::uint64_t population = 0;
    double rough_population = 0;
    Rect box;
};

NodeCount count_leaf(std::span<const LeafRow> rows) {
    std::array<LeafRow, leaf_side> occupied{};
    for (std::size_t plane = 0; plane < rows.size(); plane += leaf_side) {
        for (std::size_t y = 0; y < leaf_side; ++y) {
            occupied[y] |= rows[plane + y];
        }
    }
    unsigned columns = 0;
    unsigned lines = 0;
    for (std::size_t y = 0; y < leaf_side; ++y) {
        columns |= occupied[y];
        lines |= static_cast<unsigned>(occupied[y] != 0) << y;
    }
    NodeCount count;
    for (const std::uint64_t four_rows : std::bit_cast<std::array<std::uint64_t, leaf_side / 4>>(occupied)) {
        count.population += std::popcount(four_rows);
    }
    count.rough_population = static_cast<double>(count.population);
    const Point corner{std::countr_zero(columns), std::countr_zero(lines)};
    count.box = Rect::at(corner, {static_cast<int>(std::bit_width(columns)) - corner.x,
                                  static_cast<int>(std::bit_width(lines)) - corner.y});
    return count;
}

/// The lower of two states, where 0 counts for nothing.
State lower_state(State one, State other) {
    return one == 0 || other == 0 ? std::max(one, other) : std::min(one, other);
}

/// The lowest state among `cells`, a mask of cells that are not dead. `word_of` gives each plane's bits.
template <typename WordOf>
State lowest_state(Word cells, int planes, WordOf word_of) {
    unsigned state = 0;
    for (int plane = planes - 1; plane >= 0; --plane) {
        const Word without = cells & ~Word{word_of(plane)};
        state |= static_cast<unsigned>(without == 0) << plane;
        cells = without == 0 ? cells : without;
    }
    return static_cast<State>(state);
}

/// The lowest state but 0 in a node.
State lowest_state(const QuadNodes& nodes, NodeId id, int level, NodeMap<State>& known) {
    if (id == 0 || nodes.planes() == 1) {
        return id == 0 ? 0 : 1;
    }
    State lowest = 0;
    if (level == leaf_level) {
        const std::span<const LeafRow> rows = nodes.rows(id);
        for (int y = 0; y < leaf_side && lowest != 1; ++y) {
            const auto word_of = [&](int plane) { return rows[plane * leaf_side + y]; };
            Word occupied = 0;
            for (int plane = 0; plane < nodes.planes(); ++plane) {
                occupied |= word_of(plane);
            }
            lowest = occupied == 0 ? lowest : lower_state(lowest, lowest_state(occupied, nodes.planes(), word_of));
        }
        return lowest;
    }
    if (const State* state = known.find(id)) {
        return *state;
    }
    for (int quarter = 0; quarter < 4 && lowest != 1; ++quarter) {
        lowest = lower_state(lowest, lowest_state(nodes, nodes.quarters(id)[quarter], level - 1, known));
    }
    return known.add(id, lowest);
}

void mark_in_overview(Grid& overview, Rect region, int shift, Point cell, State state) {
    if (!region.contains(Rect::at(cell, {1, 1}))) {
        return;
    }
    const Point square{(cell.x - region.x) >> shift, (cell.y - region.y) >> shift};
    if (overview.planes() == 1) {
        overview.row(square.y)[square.x / word_bits] |= Word{1} << square.x % word_bits;
    } else {
        overview.set(square, lower_state(overview.at(square), state));
    }
}

/// `row` is the nodes of one level that share their top. Their upper halves go before their lower ones.
void split_into_rows(const QuadNodes& nodes, std::span<const PlacedNode> row, int level,
                     const std::function<void(std::span<const PlacedNode>)>& visit) {
    if (level == leaf_level) {
        visit(row);
        return;
    }
    for (const int west : {0, 2}) {
        std::vector<PlacedNode> halves;
        for (const PlacedNode& node : row) {
            for (const int quarter : {west, west + 1}) {
                if (const NodeId id = nodes.quarters(node.id)[quarter]; id != 0) {
                    halves.push_back({node.corner + quarter_offset(quarter, level), id});
                }
            }
        }
        if (!halves.empty()) {
            split_into_rows(nodes, halves, level - 1, visit);
        }
    }
}

/// Adds a leaf's cells to `cells`, where it starts at `corner`.
void draw_leaf(std::span<const LeafRow> rows, Point corner, Grid& cells) {
    const Rect part = intersection(square_at(corner, leaf_level), Rect::all_of(cells.size()));
    const std::int64_t stride = cells.planes() * cells.words_per_row();
    const std::int64_t first_bit = part.x % word_bits;
    // A word's share of the leaf: `width` columns from `from` on, which go to the bits from `to` on.
    const auto draw = [&](std::int64_t column, std::int64_t from, std::int64_t width, std::int64_t to) {
        for (int plane = 0; plane < cells.planes(); ++plane) {
            const LeafRow* row = &rows[plane * leaf_side + part.y - corner.y];
            Word* word = &cells.row(part.y, plane)[column];
            for (std::int64_t y = 0; y < part.height; ++y) {
                word[y * stride] |= (Word{row[y]} >> from & ((1U << width) - 1)) << to;
            }
        }
    };
    const std::int64_t first_width = std::min(part.width, word_bits - first_bit);
    draw(part.x / word_bits, part.x - corner.x, first_width, first_bit);
    if (first_width < part.width) {
        draw(part.x / word_bits + 1, part.x - corner.x + first_width, part.width - first_width, 0);
    }
}

/// Cuts a tree into tiles, whose grid need not be that of its nodes.
class TileCutter {
public:
    TileCutter(const QuadNodes& nodes, int side, const TileVisitor& visit)
        : nodes_{nodes}, tile_{{side, side}, nodes.planes()}, visit_{visit} {}

    /// Visits the tiles of a square. `near` holds all its cells, in nodes that are at most as large as it is.
    void cut(Point corner, int level, std::span<const PlacedNode> near, int near_level) {
        if (side_of_level(level) == tile_.size().width) {
            show(corner, near, near_level);
            return;
        }
        // Nodes of the square's own size are split with it, so a quarter never meets more than four.
        const bool splits = near_level == level;
        const int part_level = splits ? near_level - 1 : near_level;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Rect square = square_at(corner + quarter_offset(quarter, level), level - 1);
            std::array<PlacedNode, 4> parts;
            std::size_t count = 0;
            for (const PlacedNode& node : near) {
                for_each_node(nodes_, node, near_level, part_level, square,
                              [&](PlacedNode part) { parts[count++] = part; });
            }
            if (count > 0) {
                cut(square.corner(), level - 1, std::span{parts}.first(count), part_level);
            }
        }
    }

private:
    void show(Point corner, std::span<const PlacedNode> near, int near_level) {
        for (const PlacedNode& node : near) {
            for_each_node(nodes_, node, near_level, leaf_level, Rect::at(corner, tile_.size()),
                          [&](PlacedNode leaf) { draw_leaf(nodes_.rows(leaf.id), leaf.corner - corner, tile_); });
        }
        if (!is_empty(tile_)) {
            visit_(corner, tile_);
            std::ranges::fill(tile_.words(), 0);
        }
    }

    const QuadNodes& nodes_;
    Grid tile_;
    const TileVisitor& visit_;
};

} // namespace

void unpack_leaf(std::span<const LeafRow> rows, Grid& tile) {
    for (int plane = 0; plane < tile.planes(); ++plane) {
        for (int y = 0; y < leaf_side; ++y) {
            tile.row(y, plane)[0] = rows[plane * leaf_side + y];
        }
    }
}

std::uint64_t QuadTree::reachable_bytes() const {
    NodeSet leaves{nodes_.leaf_count()};
    NodeSet branches{nodes_.branch_count()};
    const auto visit = [&](const auto& self, NodeId id, int level) -> void {
        if (level == leaf_level) {
            leaves.insert(id);
        } else if (!branches.contains(id)) {
            branches.insert(id);
            for (const NodeId quarter : nodes_.quarters(id)) {
                self(self, quarter, level - 1);
            }
        }
    };
    visit(visit, root_, level_);
    return nodes_.bytes_for(leaves.size(), branches.size());
}

Grid QuadTree::read(Rect region) const {
    Grid cells{region.size(), planes()};
    for_each_node(nodes_, placed_root(), level_, leaf_level, region,
                  [&](PlacedNode leaf) { draw_leaf(nodes_.rows(leaf.id), leaf.corner - region.corner(), cells); });
    return cells;
}

Census QuadTree::headcount() const {
    const auto count = folded<NodeCount>(
        nodes_, root_, level_, leaf_level, [this](NodeId leaf) { return count_leaf(nodes_.rows(leaf)); },
        [](NodeCount& sum, const NodeCount& part, Point offset) {
            sum = {sum.population + part.population, sum.rough_population + part.rough_population,
                   enclosing(sum.box, part.box.moved(offset))};
        });
    Census census{.population = count.population,
                  .bounds = root_ == 0 ? Rect{} : count.box.moved(placed_root().corner),
                  .hashed = false};
    if (count.rough_population > 1.5 * static_cast<double>(count.population)) {
        census.population = std::numeric_limits<std::uint64_t>::max();
        census.vast_population = count.rough_population;
    }
    return census;
}

double QuadTree::occupied_squares(int level) const {
    return folded<double>(
        nodes_, root_, level_, level, [](NodeId) { return 1.0; }, [](double& sum, double part, Point) { sum += part; });
}

Grid QuadTree::overview(Rect region, int shift) const {
    Grid overview{{region.width >> shift, region.height >> shift}, planes()};
    NodeMap<State> known;
    Grid tile{{leaf_side, leaf_side}, planes()};
    // The root straddles the centre, so it is never taken for one square.
    const int lowest = std::clamp(shift, leaf_level, level_ - 1);
    for_each_node(nodes_, placed_root(), level_, lowest, region, [&](PlacedNode node) {
        if (shift >= leaf_level) {
            mark_in_overview(overview, region, shift, node.corner + quarter_offset(3, lowest),
                             lowest_state(nodes_, node.id, lowest, known));
        } else {
            unpack_leaf(nodes_.rows(node.id), tile);
            add_to_overview(overview, region, shift, node.corner, tile);
        }
    });
    return overview;
}

void QuadTree::for_each_tile(int side, const TileVisitor& visit) const {
    TileCutter cutter{nodes_, side, visit};
    const PlacedNode root = placed_root();
    const Rect region = aligned_outwards(square_at(root.corner, level_), side);
    const auto level = static_cast<int>(std::bit_width<std::uint64_t>(std::max(region.width, region.height) - 1));
    cutter.cut(region.corner(), level, std::array{root}, level_);
}

void QuadTree::for_each_row_of_leaves(const std::function<void(std::span<const PlacedNode>)>& visit) const {
    split_into_rows(nodes_, std::array{placed_root()}, level_, visit);
}

void add_to_overview(Grid& overview, Rect region, int shift, Point corner, const Grid& tile) {
    const std::int64_t square = side_of_level(shift);
    for (std::int64_t column = 0; column < tile.words_per_row(); ++column) {
        Word occupied = 0;
        for (std::int64_t y = 0; y < tile.size().height; ++y) {
            occupied |= occupied_word(tile, column, y);
            // With one plane there is no state to find, so a square's rows are looked at together.
            if (tile.planes() == 1 && ((corner.y + y + 1) & (square - 1)) != 0 && y + 1 < tile.size().height) {
                continue;
            }
            while (occupied != 0) {
                const std::int64_t left = corner.x + column * word_bits;
                const std::int64_t x = left + std::countr_zero(occupied);
                const std::int64_t next_square = (x | (square - 1)) + 1 - left;
                const Word further = next_square >= word_bits ? 0 : ~Word{0} << next_square;
                const auto word_of = [&](int plane) { return tile.row(y, plane)[column]; };
                mark_in_overview(overview, region, shift, {x, corner.y + y},
                                 tile.planes() == 1 ? 1 : lowest_state(occupied & ~further, tile.planes(), word_of));
                occupied &= further;
            }
        }
    }
}

} // namespace lifebreak
