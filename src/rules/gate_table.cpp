#include "rules/gate_table.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <vector>

namespace lifebreak {
namespace {

using GateFormulas = std::array<GateFormula, gate_true + 1>;

std::vector<GateTable> instructions_of(GateSet set) {
    std::vector<GateTable> all{gate_a & gate_b, gate_a | gate_b, gate_a ^ gate_b};
    // GCC 14 warns falsely about inserting a list here.
    const auto add = [&](std::initializer_list<GateTable> more) { std::ranges::copy(more, std::back_inserter(all)); };
    if (set != GateSet::amd) {
        all.push_back(gate_a & ~gate_b);
    }
    if (set == GateSet::amd || set == GateSet::amd_with_select) {
        add({(gate_a & gate_b) | gate_c, gate_a | gate_b | gate_c, gate_parity});
    }
    if (set == GateSet::amd_with_select) {
        add({gate_choice, gate_true & (gate_a | ~gate_b), gate_true ^ gate_a ^ gate_b});
    }
    return all;
}

/// Combines the formulas found so far, cheapest first, until every table has one.
class FormulaFinder {
public:
    explicit FormulaFinder(GateSet set)
        : instructions_{instructions_of(set)}, takes_three_{std::ranges::any_of(instructions_, [](GateTable table) {
              return depends_on(table, 2);
          })} {
        for (int cost = 1; !by_cost_.back().empty(); ++cost) {
            by_cost_.emplace_back();
            for (int first = 0; first < cost; ++first) {
                for (int second = cost - 1 - first; second >= 0; --second) {
                    combine(first, second, cost - 1 - first - second);
                }
            }
        }
    }

    [[nodiscard]] const GateFormulas& formulas() const { return formulas_; }

private:
    /// Tries every instruction on operands of those costs.
    void combine(int first, int second, int third) {
        // With no instruction that looks at it, any one free operand will do.
        const std::span thirds =
            takes_three_ ? std::span{by_cost_[third]} : std::span{by_cost_[0]}.first(third == 0 ? 1 : 0);
        for (const GateTable a : by_cost_[first]) {
            for (const GateTable b : by_cost_[second]) {
                for (const GateTable c : thirds) {
                    for (const GateTable instruction : instructions_) {
                        offer({instruction, {a, b, depends_on(instruction, 2) ? c : 0}, first + second + third + 1});
                    }
                }
            }
        }
    }

    void offer(const GateFormula& formula) {
        const auto [a, b, c] = formula.operands;
        const GateTable table = gate_true & apply_gate(formula.instruction, a, b, c);
        const bool is_leaf = table == gate_a || table == gate_b || table == gate_c || table % gate_true == 0;
        // Compilers turn a constant operand into a negation before they look for three-input instructions.
        const bool fusable =
            !depends_on(formula.instruction, 2) || (a != gate_true && b != gate_true && c != gate_true);
        if (!is_leaf && fusable && formulas_[table].cost == 0) {
            formulas_[table] = formula;
            by_cost_.back().push_back(table);
        }
    }

    std::vector<GateTable> instructions_;
    bool takes_three_;
    std::vector<std::vector<GateTable>> by_cost_{{gate_a, gate_b, gate_c, 0, gate_true}};
    GateFormulas formulas_;
};

template <GateSet set>
const GateFormulas& formulas_in() {
    static const GateFormulas formulas = FormulaFinder{set}.formulas();
    return formulas;
}

} // namespace

const GateFormula& formula_of(GateTable table, GateSet set) {
    using enum GateSet;
    const GateFormulas& formulas = set == amd               ? formulas_in<amd>()
                                   : set == amd_with_select ? formulas_in<amd_with_select>()
                                                            : formulas_in<two_input>();
    return formulas[table & gate_true];
}

} // namespace lifebreak
