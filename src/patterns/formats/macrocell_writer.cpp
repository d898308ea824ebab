#include "patterns/formats/macrocell_writer.hpp"

#include "patterns/formats/attached_rule.hpp"
#include "patterns/formats/outline.hpp"
#include "world/sparse_cells.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace lifebreak {
namespace {

/// Writes each distinct node once, after its quarters. Its number is its place in the file.
class MacrocellEncoder {
public:
    MacrocellEncoder(const QuadNodes& nodes, bool with_bitmaps, const Output& output)
        : nodes_{nodes}, with_bitmaps_{with_bitmaps}, output_{output} {}

    std::uint32_t add(NodeId id, int level) {
        if (id == 0) {
            return 0;
        }
        std::vector<std::uint32_t>& numbers = level == leaf_level ? leaf_numbers_ : branch_numbers_;
        numbers.resize(std::max<std::size_t>(numbers.size(), id + 1));
        if (numbers[id] == 0) {
            Quarters parts{};
            for (int quarter = 0; quarter < 4; ++quarter) {
                parts[quarter] = level == leaf_level ? add_part(nodes_.rows(id), {}, level, quarter)
                                                     : add(nodes_.quarters(id)[quarter], level - 1);
            }
            numbers[id] = add_line(line_of(level, parts));
        }
        return numbers[id];
    }

    void finish() { output_(text_); }

private:
    static constexpr std::size_t piece_bytes = 256 << 10;

    static std::string line_of(int level, const Quarters& parts) {
        return fmt::format("{} {} {} {} {}", level, parts[0], parts[1], parts[2], parts[3]);
    }

    /// A quarter of the square of that level which starts at `corner` in a leaf. A single cell gives its state.
    std::uint32_t add_part(std::span<const LeafRow> rows, Point corner, int level, int quarter) {
        const std::int64_t side = 1 << (level - 1);
        const Point start = corner + Point{quarter % 2 * side, quarter / 2 * side};
        if (with_bitmaps_) {
            return add_small(bitmap_line(rows, start));
        }
        if (level == 1) {
            std::uint32_t state = 0;
            for (int plane = 0; plane < nodes_.planes(); ++plane) {
                state |= (rows[plane * leaf_side + start.y] >> start.x & 1U) << plane;
            }
            return state;
        }
        Quarters parts{};
        for (int inner = 0; inner < 4; ++inner) {
            parts[inner] = add_part(rows, start, level - 1, inner);
        }
        return parts == Quarters{} ? 0 : add_small(line_of(level - 1, parts));
    }

    /// Empty if all its cells are dead.
    static std::string bitmap_line(std::span<const LeafRow> rows, Point corner) {
        std::string line;
        std::size_t used = 0;
        for (int y = 0; y < bitmap_side; ++y) {
            const unsigned row = rows[corner.y + y] >> corner.x & 0xffU;
            for (unsigned bits = row; bits != 0; bits >>= 1) {
                line += ".*"[bits & 1];
            }
            line += '$';
            used = row != 0 ? line.size() : used;
        }
        line.resize(used);
        return line;
    }

    /// The tree has no nodes below its leaves, so those are known by their text.
    std::uint32_t add_small(const std::string& line) {
        if (line.empty()) {
            return 0;
        }
        const auto [entry, is_new] = small_numbers_.try_emplace(line);
        if (is_new) {
            entry->second = add_line(line);
        }
        return entry->second;
    }

    std::uint32_t add_line(std::string_view line) {
        text_.append(line) += '\n';
        if (text_.size() >= piece_bytes) {
            output_(text_);
            text_.clear();
        }
        return ++lines_;
    }

    const QuadNodes& nodes_;
    bool with_bitmaps_;
    const Output& output_;
    std::string text_;
    std::uint32_t lines_ = 0;
    std::vector<std::uint32_t> leaf_numbers_;
    std::vector<std::uint32_t> branch_numbers_;
    std::unordered_map<std::string, std::uint32_t> small_numbers_;
};

QuadTree tree_about(const Simulation& world, Rect box, Point centre) {
    if (const auto cells = world.sparse()) {
        QuadTree tree = cells->tree();
        return tree.centre() == centre ? std::move(tree) : tree.recentred(centre);
    }
    TreeBuilder builder{plane_count(world.rule()), centre};
    const Rect leaves = aligned_outwards(box.moved(-centre), leaf_side).moved(centre);
    constexpr std::int64_t band_height = std::int64_t{16} * leaf_side;
    for (std::int64_t y = leaves.y; !box.empty() && y < leaves.bottom(); y += band_height) {
        const Rect band{leaves.x, y, leaves.width, band_height};
        const Rect part = intersection(band, box);
        builder.add(band.corner(), cropped(world.read(part), band.moved(-part.corner())));
    }
    return std::move(builder).finish();
}

} // namespace

void write_macrocell(const Simulation& world, const Output& output) {
    const WorldOutline outline = outline_of(world);
    std::string head = fmt::format("[M2] (Lifebreak)\n#R {}\n", outline.rule);
    if (world.generation() != 0) {
        head += fmt::format("#G {}\n", world.generation());
    }
    for (const std::string& comment : outline.comments) {
        head += comment + '\n';
    }
    output(head);

    const QuadTree tree = tree_about(world, outline.box, world.space().origin() + macrocell_centre);
    // Golly's reader for rule files takes no bitmaps, even with two states.
    MacrocellEncoder encoder{tree.nodes(), tree.planes() == 1 && world.rule().get_if<TreeRule>() == nullptr, output};
    encoder.add(tree.root(), tree.level());
    encoder.finish();
    attach_rule(world.rule(), attached_rule_prefix, output);
}

} // namespace lifebreak
