#pragma once

#include "rules/rule.hpp"
#include "ui/kit/kit.hpp"

namespace lifebreak {

/// The cells that a rule looks at, with their weights. A click puts a cell in or out, or changes its weight.
class NeighbourhoodPicture {
public:
    /// `rule` is a CountingRule or a TableRule.
    void draw(Kit& ui, Rule& rule);

private:
    void draw_cells(Kit& ui, Rule& rule, const CountingRule& counting, const Quad& whole, float pitch) const;
    void draw_runs(const CountingRule& counting, Lattice lattice, const Quad& whole);

    bool symmetric_ = false;
    /// A wide neighbourhood's runs take too long to find in every frame.
    std::optional<CountingRule> runs_of_;
    std::vector<WeightRun> runs_;
};

} // namespace lifebreak
