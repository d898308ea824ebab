#include "cpu/simd/column_kernel.hpp"
#include "hashlife/block_stepper.hpp"
#include "rules/differences.hpp"

namespace lifebreak {
namespace {

/// A vector's lanes are successive rows of a block, so nothing is transposed.
class CircuitBlockKernel final : public BlockKernel {
public:
    CircuitBlockKernel(const Rule& rule, InstructionSet set)
        : even_{kernel_for(rule, false, set)}, odd_{strobe_period(rule) > 1 ? kernel_for(rule, true, set) : nullptr} {}

    [[nodiscard]] bool strobes() const override { return odd_ != nullptr; }

    void run(BlockRow* rows, std::size_t blocks, int generations, bool odd) const override {
        for (int done = 1; done <= generations; ++done, odd = !odd) {
            (odd && strobes() ? odd_ : even_)->run(rows, (blocks * block_side - 2 * done) * sizeof(BlockRow));
        }
    }

private:
    static std::unique_ptr<ColumnKernel> kernel_for(const Rule& rule, bool odd, InstructionSet set) {
        const ColumnLayout layout{.rows = 1,
                                  .plane_bytes = rows_per_plane * sizeof(BlockRow),
                                  .row_bytes = sizeof(BlockRow),
                                  .lanes_apart = true};
        return make_column_kernel(compile_circuit(rule_of_differences(rule, odd)), layout, set);
    }

    std::unique_ptr<ColumnKernel> even_;
    std::unique_ptr<ColumnKernel> odd_;
};

} // namespace

std::unique_ptr<BlockKernel> make_circuit_block_kernel(const Rule& rule, InstructionSet set) {
    return std::make_unique<CircuitBlockKernel>(rule, set);
}

} // namespace lifebreak
