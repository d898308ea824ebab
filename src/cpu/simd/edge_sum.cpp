#include "cpu/simd/edge_sum.hpp"

#include <algorithm>
#include <limits>

namespace lifebreak {
namespace {

/// Cells `first` to `last` of an edge, each `slope` rows below the one before.
struct EdgeRun {
    int first = 0;
    int last = 0;
    int slope = 0;
};

/// Cuts the edge into the runs that take the fewest entries. `depths` has its dy from left to right.
std::vector<EdgeRun> straight_runs(const std::vector<int>& depths, bool level, bool diagonal) {
    const int count = static_cast<int>(depths.size());
    // For each cell, the best way from there to the right end.
    std::vector<EdgeRun> starts(count);
    std::vector<int> entries(count + 1);
    for (int first = count - 1; first >= 0; --first) {
        starts[first] = {first, first};
        entries[first] = 1 + entries[first + 1];
        const int slope = first + 1 < count ? depths[first + 1] - depths[first] : 0;
        const bool has_table = slope == 0 ? level : diagonal && std::abs(slope) == 1;
        for (int last = first + 1; has_table && last < count && depths[last] - depths[last - 1] == slope; ++last) {
            if (2 + entries[last + 1] < entries[first]) {
                starts[first] = {first, last, slope};
                entries[first] = 2 + entries[last + 1];
            }
        }
    }
    std::vector<EdgeRun> runs;
    for (int first = 0; first < count; first = runs.back().last + 1) {
        runs.push_back(starts[first]);
    }
    return runs;
}

/// Counts the straight line of cells from (dx, dy) rightwards.
void count_line(std::vector<SumEntry>& plus, std::vector<SumEntry>& minus, int dx, int dy, int length, int slope) {
    if (length == 1) {
        plus.push_back({SumTable::cells, dx, dy});
    } else if (slope < 0) {
        plus.push_back({SumTable::rising, dx, dy});
        minus.push_back({SumTable::rising, dx + length, dy - length});
    } else {
        const SumTable table = slope == 0 ? SumTable::level : SumTable::falling;
        plus.push_back({table, dx + length - 1, dy + slope * (length - 1)});
        minus.push_back({table, dx - 1, dy - slope});
    }
}

} // namespace

EdgeSum edge_sum(const Rule& rule) {
    // The wide neighbourhoods are symmetric about their diagonals, so a column reaches as far as that row.
    std::vector<int> depths;
    for (int dx = -rule.range; dx <= rule.range; ++dx) {
        depths.push_back(neighbourhood_row(rule, dx).high);
    }
    // What keeping the tables costs, in entries.
    constexpr std::size_t level_upkeep = 14;
    constexpr std::size_t diagonal_upkeep = 8;
    EdgeSum best;
    std::size_t lowest = std::numeric_limits<std::size_t>::max();
    for (const auto& [level, diagonal] : {std::pair{false, false}, {true, false}, {false, true}, {true, true}}) {
        EdgeSum sum;
        for (const EdgeRun run : straight_runs(depths, level, diagonal)) {
            const int dx = run.first - rule.range;
            const int length = run.last - run.first + 1;
            count_line(sum.added, sum.subtracted, dx, depths[run.first], length, run.slope);
            count_line(sum.subtracted, sum.added, dx, -depths[run.first] - 1, length, -run.slope);
        }
        const std::size_t cost = 2 * sum.added.size() + (level ? level_upkeep : 0) + (diagonal ? diagonal_upkeep : 0);
        if (cost < lowest) {
            lowest = cost;
            best = sum;
        }
    }
    return best;
}

} // namespace lifebreak
