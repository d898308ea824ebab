#include "patterns/file_format.hpp"
#include "patterns/formats/fields.hpp"
#include "patterns/formats/runs.hpp"
#include "patterns/limits.hpp"
#include "rules/rule.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <deque>

namespace lifebreak {
namespace {

/// A square of side 2^level.
struct QuadNode {
    /// North-west, north-east, south-west, south-east: node numbers, or states at level 1.
    std::array<std::uint32_t, 4> quarters{};
    /// The cells of an 8x8 leaf, a byte a row.
    std::uint64_t bitmap = 0;
    /// The box around the live cells, from the node's corner. It lets the pattern be measured without being expanded.
    Rect box;
    int level = 0;

    void include(Rect part) {
        const Rect old = box.empty() ? part : box;
        box.x = std::min(old.x, part.x);
        box.y = std::min(old.y, part.y);
        box.width = std::max(old.x + old.width, part.x + part.width) - box.x;
        box.height = std::max(old.y + old.height, part.y + part.height) - box.y;
    }
};

class QuadTree {
public:
    void add(const LineReader& lines) {
        if (nodes_.size() > max_macrocell_nodes) {
            lines.fail(fmt::format("it is too large: the limit is {} nodes", with_commas(max_macrocell_nodes)));
        }
        const bool is_bitmap = std::string_view{".*$"}.find(lines.line()[0]) != std::string_view::npos;
        nodes_.push_back(is_bitmap ? parse_bitmap(lines) : parse_quarters(lines));
    }

    [[nodiscard]] const QuadNode& root() const { return nodes_.back(); }
    [[nodiscard]] int planes() const { return static_cast<int>(std::bit_width(state_bits_)); }
    void expand(RunBuffer& runs) const { expand({{&root(), 0}}, root().level, 0, runs); }

private:
    static constexpr int bitmap_level = 3;
    static constexpr int bitmap_side = 1 << bitmap_level;

    struct Placed {
        const QuadNode* node;
        std::int64_t x;
    };

    static QuadNode parse_bitmap(const LineReader& lines) {
        QuadNode node{.level = bitmap_level};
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
                node.include(Rect::at(cell, {1, 1}));
            }
            ++cell.x;
        }
        return node;
    }

    QuadNode parse_quarters(const LineReader& lines) {
        const auto fields = fields_of(lines.line(), 6);
        const auto number = [&](std::size_t at) {
            const auto value = fields.size() == 5 ? to_number<std::uint32_t>(fields[at]) : std::nullopt;
            if (!value || (at == 0 && *value == 0)) {
                lines.fail(fmt::format("expected a level and four numbers but found {}", in_quotes(lines.line())));
            }
            return *value;
        };
        if (number(0) > max_macrocell_level) {
            lines.fail(fmt::format("the pattern is too large: a node may be at most 2^{} cells wide, not 2^{}",
                                   max_macrocell_level, number(0)));
        }
        QuadNode node{.level = static_cast<int>(number(0))};
        const std::int64_t half = std::int64_t{1} << (node.level - 1);
        for (int quarter = 0; quarter < 4; ++quarter) {
            node.quarters[quarter] = number(quarter + 1);
            const Rect box = box_of(node.quarters[quarter], node.level - 1, lines);
            if (!box.empty()) {
                node.include(Rect::at({box.x + quarter % 2 * half, box.y + quarter / 2 * half}, box.size()));
            }
        }
        return node;
    }

    /// Checks a quarter that should have this level.
    Rect box_of(std::uint32_t quarter, int level, const LineReader& lines) {
        if (quarter == 0) {
            return {};
        }
        if (level == 0) {
            if (quarter >= max_states) {
                lines.fail(fmt::format("a cell is in state {}, and the highest is {}", quarter, max_states - 1));
            }
            state_bits_ |= quarter;
            return {0, 0, 1, 1};
        }
        if (quarter >= nodes_.size()) {
            lines.fail(fmt::format("node {} is used before it is defined", quarter));
        }
        if (nodes_[quarter].level != level) {
            lines.fail(fmt::format("node {} has level {}, where {} is needed", quarter, nodes_[quarter].level, level));
        }
        return nodes_[quarter].box;
    }

    /// `strip` is the nodes of one level whose top row is y. Their upper halves go before their lower ones, which gives
    /// the runs from the top down.
    void expand(const std::vector<Placed>& strip, int level, std::int64_t y, RunBuffer& runs) const {
        if (level == bitmap_level) {
            expand_bitmaps(strip, y, runs);
        }
        for (int lower = 0; lower < 2 && level > 0; ++lower) {
            const std::int64_t half = std::int64_t{1} << (level - 1);
            std::vector<Placed> halves;
            for (const Placed& placed : strip) {
                for (int right = 0; right < 2; ++right) {
                    const std::uint32_t quarter = placed.node->quarters[2 * lower + right];
                    if (level == 1) {
                        runs.add({placed.x + right, y + lower, 1, static_cast<State>(quarter)});
                    } else if (!nodes_[quarter].box.empty()) {
                        halves.push_back({&nodes_[quarter], placed.x + right * half});
                    }
                }
            }
            if (!halves.empty()) {
                expand(halves, level - 1, y + lower * half, runs);
            }
        }
    }

    static void expand_bitmaps(const std::vector<Placed>& strip, std::int64_t y, RunBuffer& runs) {
        for (int row = 0; row < bitmap_side; ++row) {
            for (const Placed& placed : strip) {
                for (auto bits = static_cast<unsigned>(placed.node->bitmap >> row * bitmap_side & 0xff); bits != 0;) {
                    const int start = std::countr_zero(bits);
                    const int length = std::countr_one(bits >> start);
                    runs.add({placed.x + start, y + row, length, 1});
                    bits &= ~0U << (start + length);
                }
            }
        }
    }

    /// Node 0 is empty space of any size.
    std::deque<QuadNode> nodes_{1};
    unsigned state_bits_ = 1;
};

PatternFile read_macrocell(const std::shared_ptr<Source>& source) {
    LineReader lines{*source};
    PatternFacts facts;
    CommentCollector comments{facts, lines};
    const auto tree = std::make_shared<QuadTree>();
    while (lines.next_with_text()) {
        const std::string_view line = lines.line();
        if (line[0] != '#' && line[0] != '[') {
            tree->add(lines);
        } else if (const auto rule = after_keyword(line, "#r")) {
            note_rule(facts, *rule, lines);
        } else if (const auto generation = after_keyword(line, "#g")) {
            facts.generation = parse_generation(*generation, lines);
        } else if (line[0] == '#') {
            comments.add_line(line);
        }
    }
    facts.box = tree->root().box;
    check_pattern_size(facts.box.size(), *source, lines.number());
    facts.planes = tree->planes();
    const std::int64_t half = (std::int64_t{1} << tree->root().level) / 2;
    facts.position = Point{-half, 1 - half};

    const auto produce = [tree](RunBuffer& runs) { tree->expand(runs); };
    return {source, facts, [=](const BandSink& sink) { paint_runs(*source, facts, produce, sink); }};
}

PatternReader macrocell_by_heading(std::string_view line) {
    return line.starts_with("[M2]") || line.starts_with("[m2]") ? read_macrocell : nullptr;
}

} // namespace

FileFormat macrocell_format() {
    return {.reading = {.name = "macrocell", .by_heading = macrocell_by_heading}};
}

} // namespace lifebreak
