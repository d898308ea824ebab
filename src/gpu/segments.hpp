#pragma once

#include "rules/rule.hpp"
#include "shared/step_kernels.h"

#include <vector>

namespace lifebreak {

/// A neighbourhood as shaders/step_sums.comp reads it; SumStepArguments has the order.
struct Segments {
    /// `height` is the torus's.
    Segments(const CountingRule& rule, std::int64_t height);

    /// The live cells' grid starts this far to the left of the world, so that no offset is negative.
    [[nodiscard]] static int margin_for(const CountingRule& rule);

    std::vector<shared::Segment> list;
    /// Where the whole neighbourhood ends in the list, and where what changes from row to row does.
    std::size_t whole = 0;
    std::size_t rows = 0;
    /// For the gains along a diamond's edges; otherwise 0.
    int diagonal_bits = 0;
    /// Upper bounds on the turns of the kernel's loops: at the top of a strip, and for each row.
    std::int64_t first_turns = 0;
    std::int64_t row_turns = 0;
};

} // namespace lifebreak
