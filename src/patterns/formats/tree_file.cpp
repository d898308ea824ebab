#include "patterns/formats/tree_file.hpp"

#include "patterns/formats/fields.hpp"
#include "patterns/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

void draw_tree(QuadTree tree, Rect box, const BandSink& sink) {
    constexpr int tile_side = 512;
    tree.move(-box.corner());
    tree.for_each_tile(tile_side, [&](Point corner, const Grid& tile) {
        sink(corner, cropped(tile, intersection(Rect::all_of(tile.size()), Rect::at(-corner, box.size()))));
    });
}

} // namespace

std::uint64_t most_tree_nodes(Source& source) {
    return free_tree_nodes + max_nodes_per_byte * source.size();
}

void fail_too_many_nodes(Source& source, std::uint64_t line) {
    source.fail(fmt::format("it is too large: the limit is {} nodes, and {} more for each byte of the file",
                            with_commas(free_tree_nodes), max_nodes_per_byte),
                line);
}

PatternFile file_of_tree(const std::shared_ptr<Source>& source, PatternFacts facts, QuadTree tree) {
    const Rect box = tree.headcount().bounds;
    if (std::max(box.width, box.height) > max_pattern_span) {
        source->fail(pattern_too_wide);
    }
    facts.box = box;
    facts.planes = tree.planes();
    facts.position = Point{};
    const auto kept = std::make_shared<const QuadTree>(std::move(tree));
    return {source, std::move(facts), [kept, box](const BandSink& sink) { draw_tree(*kept, box, sink); },
            [kept](Point /*centre*/) { return *kept; }};
}

} // namespace lifebreak
