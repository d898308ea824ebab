#include "gpu/segments.hpp"

#include "world/grid.hpp"

#include <algorithm>
#include <functional>

namespace lifebreak {
namespace {

/// Adds a run of cells in a row, relative to the cell whose neighbours are counted.
using AddRun = std::function<void(int dy, Interval offsets, int weight)>;

bool slides_diagonally(const CountingRule& rule) {
    return rule.neighbourhood == Neighbourhood::von_neumann && rule.range > 2;
}

/// The edges that fall to the east (`way` is 1) or to the west (-1). The one that is gained runs down to the bottom
/// corner, or to beside it, and the one that is lost from over the top corner, or from beside it.
void add_diagonal_edges(int range, int way, const AddRun& add) {
    const auto cell = [&](int along, int dy, int weight) {
        // The gains that come in from the west are kept from a word earlier.
        const int dx = way * along - (way > 0 ? word_bits : 0);
        add(dy, {dx, dx}, weight);
    };
    const auto gained = [&](int along, int weight) { cell(along, range + along, weight); };
    const auto lost = [&](int along, int weight) { cell(along, along - range - 1, -weight); };
    const int first_lost = way > 0 ? 1 : 0;
    gained(first_lost - 1, 1);
    gained(-range - 1, -1);
    lost(range, 1);
    lost(first_lost - 1, -1);
    for (int along = -range; along <= range; ++along) {
        along < first_lost ? gained(along, 1) : lost(along, 1);
    }
}

std::int64_t loop_turns(std::span<const shared::Segment> segments) {
    std::int64_t turns = 0;
    for (const shared::Segment& segment : segments) {
        turns += 1 + std::max<std::int64_t>(
                         (segment.columns >> 16) / word_bits - (segment.columns & 0xffffU) / word_bits, 1);
    }
    return turns;
}

} // namespace

Segments::Segments(const CountingRule& rule, std::int64_t height) {
    const AddRun add = [&, margin = margin_for(rule), states = counted_states(rule)](int dy, Interval offsets,
                                                                                     int weight) {
        for (const int state : states) {
            list.push_back(
                {static_cast<Word>(wrapped(dy, height)),
                 static_cast<Word>(offsets.low + margin) | static_cast<Word>(offsets.high + 1 + margin) << 16,
                 static_cast<Word>(state), weight * state_weight(rule, state)});
        }
    };
    const auto add_all = [&](const std::vector<WeightRun>& runs) {
        for (const WeightRun& run : runs) {
            add(run.dy, run.dx, run.weight);
        }
    };
    add_all(weight_runs(rule));
    rows = whole = list.size();
    first_turns = loop_turns(list);
    if (!slides_diagonally(rule)) {
        add_all(weight_changes(rule));
        rows = list.size();
        row_turns = loop_turns(std::span{list}.subspan(whole));
        // A buffer cannot be empty, although a neighbourhood can.
        list.emplace_back();
        return;
    }
    add_diagonal_edges(rule.range, 1, add);
    add_diagonal_edges(rule.range, -1, add);
    // Only two widths, so that dragging the range's slider compiles little.
    diagonal_bits = whole < 1 << 7 ? 8 : 11;
    const std::int64_t counting_turns = loop_turns(std::span{list}.subspan(whole));
    first_turns += counting_turns;
    row_turns = 4 * shared::diagonal_ends + divide_up(counting_turns, shared::diagonal_rows);
}

int Segments::margin_for(const CountingRule& rule) {
    return rule.range + 1 + (slides_diagonally(rule) ? word_bits : 0);
}

} // namespace lifebreak
