#pragma once

#include "rules/circuit.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace lifebreak {

/// One step of a column program, on a vector of 64-bit lanes. Its inputs are earlier steps.
struct VectorStep {
    enum class Kind {
        constant,    ///< every bit is `argument`
        load,        ///< from `argument` bytes after the column's top
        store,       ///< inputs[0] to there
        gate,        ///< with the table `argument`
        shift_down,  ///< inputs[0] >> argument
        shift_up,    ///< inputs[0] << argument
        funnel_down, ///< inputs[0] >> argument, with the low bits of inputs[1] coming in at the top
    };

    Kind kind = Kind::constant;
    int argument = 0;
    /// An input that the step does not use is -1.
    std::array<int, 3> inputs{-1, -1, -1};
};

/// What the processor can do in one step. A gate with two inputs is a & b, a | b, a ^ b or a & ~b.
struct VectorFeatures {
    bool three_input_gates = false;
    bool funnel_shifts = false;
    /// Two inputs are quicker than three. Zen cores read only enough registers for two three-input gates a cycle.
    bool prefers_two_inputs = false;
};

/// Where a tile's cells lie in memory, and how many rows a program takes on.
struct ColumnLayout {
    int rows = 0;
    int plane_bytes = 0;
    int row_bytes = 0;
    /// Each 64-bit lane is a row by itself, whose top bits turn to junk. Otherwise a row runs on through the lanes.
    bool lanes_apart = false;
    /// The rows are StridedRows, with lines added for the columns past their last.
    bool strided = false;
};

/// A circuit unrolled down one vector's width of `rows` rows, so that its delays become plain values.
///
/// It works in place: cell (x, y) becomes the next state of cell (x + range, y + range). So it needs only cells to the
/// right and below, which are still unchanged, and the 2 * range rows below its own are left for the next call.
/// A loaded place keeps its value until the last step that uses it.
using ColumnProgram = std::vector<VectorStep>;

[[nodiscard]] ColumnProgram unroll_circuit(const Circuit& circuit, ColumnLayout layout, VectorFeatures features);

/// For each step, the steps that use it, the last first.
[[nodiscard]] std::vector<std::vector<int>> users_of_steps(const ColumnProgram& program);

/// A column program that can be run.
class ColumnKernel {
public:
    ColumnKernel() = default;
    ColumnKernel(const ColumnKernel&) = delete;
    ColumnKernel& operator=(const ColumnKernel&) = delete;
    virtual ~ColumnKernel() = default;

    /// Runs it on each column from `top`, which starts a cache line, until at least `bytes` of each row are done.
    /// It may write up to the end of that line, and read into the next.
    virtual void run(void* top, std::size_t bytes) const = 0;
    /// "in machine code" or "interpreted".
    [[nodiscard]] virtual std::string_view manner() const = 0;
};

} // namespace lifebreak
