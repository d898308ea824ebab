#pragma once

#include "rules/rule.hpp"

#include <vector>

namespace lifebreak {

/// A number for each cell, from the live cells. The difference of two running sums counts the cells between them.
enum class SumTable {
    cells,   ///< the cell alone
    level,   ///< the cell and all to its left
    falling, ///< the cell and all on the diagonal up and to its left
    rising,  ///< the cell and all on the diagonal up and to its right
};
constexpr int sum_table_count = 4;

/// A table's entry at an offset from the cell whose neighbours are counted.
struct SumEntry {
    SumTable table = SumTable::cells;
    int dx = 0;
    int dy = 0;
};

/// How much a cell's count, which includes the cell itself, exceeds that of the cell above: what lies on the
/// neighbourhood's lower edge, less what lies just over its upper edge. The two lists are equally long.
struct EdgeSum {
    std::vector<SumEntry> added;
    std::vector<SumEntry> subtracted;
};

/// The cheapest: 4 entries for a square, 8 for a diamond, and about 2.5 times the range for a disc.
[[nodiscard]] EdgeSum edge_sum(const Rule& rule);

} // namespace lifebreak
