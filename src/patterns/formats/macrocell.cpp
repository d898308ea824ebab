#include "files/gzip.hpp"
#include "patterns/file_format.hpp"
#include "patterns/formats/attached_rule.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/macrocell_writer.hpp"
#include "patterns/formats/tree_file.hpp"
#include "patterns/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <bit>
#include <deque>

namespace lifebreak {
namespace {

/// A square of side 2^level.
struct MacrocellNode {
    /// North-west, north-east, south-west, south-east: node numbers, or states at level 1.
    Quarters quarters{};
    /// The cells of an 8x8 leaf, a byte a row.
    std::uint64_t bitmap = 0;
    int level = 0;
};

/// A file's nodes as it numbers them. They become a tree only at its end, when the states are known.
class MacrocellNodes {
public:
    [[nodiscard]] std::size_t count() const { return nodes_.size() - 1; }

    void add(const LineReader& lines) {
        const bool is_bitmap = std::string_view{".*$"}.find(lines.line()[0]) != std::string_view::npos;
        nodes_.push_back(is_bitmap ? parse_bitmap(lines) : parse_quarters(lines));
    }

    [[nodiscard]] int highest_state() const { return static_cast<int>(highest_state_); }

    /// The last node is the root.
    [[nodiscard]] QuadTree tree() const {
        QuadTree tree{static_cast<int>(std::bit_width(highest_state_)), macrocell_centre};
        const MacrocellNode& root = nodes_.back();
        if (root.level <= leaf_level) {
            Grid cells{{leaf_side, leaf_side}, tree.planes()};
            const std::int64_t half = (std::int64_t{1} << root.level) / 2;
            paint(
                root, [&](int plane, int y, unsigned bits) { cells.row(y, plane)[0] |= bits; }, tree.planes());
            tree.write(macrocell_centre - Point{half, half}, cells);
            return tree;
        }
        std::vector<NodeId> ids(nodes_.size());
        std::vector<LeafRow> rows;
        for (std::size_t number = 1; number < nodes_.size(); ++number) {
            const MacrocellNode& node = nodes_[number];
            if (node.level == leaf_level) {
                rows.assign(tree.nodes().leaf_rows(), 0);
                paint(
                    node,
                    [&](int plane, int y, unsigned bits) { rows[plane * leaf_side + y] |= static_cast<LeafRow>(bits); },
                    tree.planes());
                ids[number] = tree.nodes().leaf(rows);
            } else if (node.level > leaf_level) {
                const Quarters& old = node.quarters;
                ids[number] = tree.nodes().branch(node.level, {ids[old[0]], ids[old[1]], ids[old[2]], ids[old[3]]});
            }
        }
        tree.set_root(ids.back(), root.level);
        return tree;
    }

private:
    static MacrocellNode parse_bitmap(const LineReader& lines) {
        MacrocellNode node{.level = bitmap_level};
        Point cell;
        for (std::string_view rest = lines.line(); !rest.empty(); rest.remove_prefix(1)) {
            if (rest[0] == '$') {
                cell = {0, cell.y + 1};
                continue;
            }
            if (rest[0] != '.' && rest[0] != '*') {
                lines.fail_at(rest, "., * or $");
            }
            if (cell.x >= bitmap_side || cell.y >= bitmap_side) {
                lines.fail("a leaf has more than 8 rows or columns");
            }
            if (rest[0] == '*') {
                node.bitmap |= std::uint64_t{1} << (cell.y * bitmap_side + cell.x);
            }
            ++cell.x;
        }
        return node;
    }

    MacrocellNode parse_quarters(const LineReader& lines) {
        const auto fields = fields_of(lines.line(), 6);
        const auto number = [&](std::size_t at) {
            const auto value = fields.size() == 5 ? to_number<std::uint32_t>(fields[at]) : std::nullopt;
            if (!value || (at == 0 && *value == 0)) {
                lines.fail(fmt::format("expected a level and four numbers but found {}", in_quotes(lines.line())));
            }
            return *value;
        };
        if (number(0) > max_tree_level) {
            lines.fail(fmt::format("the pattern is too large: a node may be at most 2^{} cells wide, not 2^{}",
                                   max_tree_level, number(0)));
        }
        MacrocellNode node{.level = static_cast<int>(number(0))};
        for (int quarter = 0; quarter < 4; ++quarter) {
            node.quarters[quarter] = number(quarter + 1);
            check_quarter(node.quarters[quarter], node.level - 1, lines);
        }
        return node;
    }

    void check_quarter(std::uint32_t quarter, int level, const LineReader& lines) {
        if (level == 0) {
            if (quarter >= max_states) {
                lines.fail(fmt::format("a cell is in state {}, and the highest is {}", quarter, max_states - 1));
            }
            highest_state_ = std::max(highest_state_, quarter);
        } else if (quarter >= nodes_.size()) {
            lines.fail(fmt::format("node {} is used before it is defined", quarter));
        } else if (quarter != 0 && nodes_[quarter].level != level) {
            lines.fail(fmt::format("node {} has level {}, where {} is needed", quarter, nodes_[quarter].level, level));
        }
    }

    /// Tells `add_bits` each plane, row and bits of a node that is no larger than a leaf and starts at (x, y).
    template <typename AddBits>
    void paint(const MacrocellNode& node, const AddBits& add_bits, int planes, int x = 0, int y = 0) const {
        for (int row = 0; node.bitmap != 0 && row < bitmap_side; ++row) {
            add_bits(0, y + row, static_cast<unsigned>(node.bitmap >> row * bitmap_side & 0xff) << x);
        }
        const int half = (1 << node.level) / 2;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const std::uint32_t part = node.quarters[quarter];
            const int left = x + quarter % 2 * half;
            const int top = y + quarter / 2 * half;
            for (int plane = 0; node.level == 1 && plane < planes; ++plane) {
                add_bits(plane, top, (part >> plane & 1U) << left);
            }
            if (node.level > 1 && part != 0) {
                paint(nodes_[part], add_bits, planes, left, top);
            }
        }
    }

    /// Node 0 is empty space of any size.
    std::deque<MacrocellNode> nodes_{1};
    std::uint32_t highest_state_ = 1;
};

PatternFile read_macrocell(const std::shared_ptr<Source>& source) {
    const std::uint64_t most_nodes = most_tree_nodes(*source);
    LineReader lines{*source};
    PatternFacts facts;
    CommentCollector comments{facts, lines};
    MacrocellNodes nodes;
    while (lines.next_with_text() && !attached_rule_name(lines.line())) {
        const std::string_view line = lines.line();
        if (line[0] != '#' && line[0] != '[') {
            if (nodes.count() == most_nodes) {
                fail_too_many_nodes(*source, lines.number());
            }
            nodes.add(lines);
        } else if (const auto rule = after_keyword(line, "#r")) {
            note_rule(facts, *rule, lines);
        } else if (const auto generation = after_keyword(line, "#g")) {
            facts.generation = parse_generation(*generation, lines);
        } else if (line[0] == '#') {
            comments.add_line(line);
        }
    }
    facts.highest_state = nodes.highest_state();
    return file_of_tree(source, facts, nodes.tree());
}

void write_gzipped_macrocell(const Simulation& world, const Output& output) {
    write_gzip(output, [&](const Output& text) { write_macrocell(world, text); });
}

PatternReader macrocell_by_heading(std::string_view line) {
    return line.starts_with("[M2]") || line.starts_with("[m2]") ? read_macrocell : nullptr;
}

} // namespace

FileFormat macrocell_format() {
    return {.reading = {.name = "macrocell", .by_heading = macrocell_by_heading},
            .writing = {.extension = ".mc",
                        .description = "Golly's macrocell format, for vast patterns that repeat themselves",
                        .write = write_macrocell}};
}

FileFormat gzipped_macrocell_format() {
    return {
        .writing = {.extension = ".mc.gz", .description = "The same, compressed", .write = write_gzipped_macrocell}};
}

} // namespace lifebreak
