#include "rules/gate_table.hpp"

#include <array>
#include <vector>

namespace lifebreak {
namespace {

using GateFormulas = std::array<GateFormula, gate_true + 1>;

/// Combines the formulas found so far, cheapest first, until every table has one.
GateFormulas shortest_formulas() {
    using enum GateFormula::Operation;
    GateFormulas formulas;
    std::vector<std::vector<GateTable>> by_cost{{gate_a, gate_b, gate_c, 0, gate_true}};
    const auto offer = [&](GateTable table, GateFormula formula) {
        const bool is_leaf = table == gate_a || table == gate_b || table == gate_c || table % gate_true == 0;
        if (!is_leaf && formulas[table].operation == none) {
            formulas[table] = formula;
            by_cost.back().push_back(table);
        }
    };
    for (int cost = 1; !by_cost.back().empty(); ++cost) {
        by_cost.emplace_back();
        for (int left_cost = 0; left_cost < cost; ++left_cost) {
            for (const GateTable left : by_cost[left_cost]) {
                for (const GateTable right : by_cost[cost - 1 - left_cost]) {
                    offer(left & right, {both, left, right, cost});
                    offer(left | right, {either, left, right, cost});
                    offer(left ^ right, {differ, left, right, cost});
                    offer(left & ~right, {only_left, left, right, cost});
                }
            }
        }
    }
    return formulas;
}

} // namespace

const GateFormula& formula_of(GateTable table) {
    static const GateFormulas formulas = shortest_formulas();
    return formulas[table & gate_true];
}

} // namespace lifebreak
