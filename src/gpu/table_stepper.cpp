#include "gpu/table_stepper.hpp"

#include "vulkan/kernel_library.hpp"

namespace lifebreak {

TableStepper::TableStepper(const vulkan::Device& device, const Rule& rule)
    : device_{device}, rule_arguments_{.states = static_cast<Word>(rule.states)} {
    const BlockTable table = block_table(rule);
    for (std::size_t block = 0; block < table.size(); ++block) {
        rule_arguments_.table[block / word_bits] |= Word{table[block]} << block % word_bits;
    }
}

Pass TableStepper::pass(const DeviceGrid& from, const DeviceGrid& to) const {
    constexpr double operations_per_word = 1500;
    shared::TableStepArguments arguments = rule_arguments_;
    arguments.from = from.address();
    arguments.to = to.address().bands;
    const shared::WordSweep sweep = sweep_over(Rect::all_of(from.size()));
    return {.dispatches = {{device_.kernels().get({"step_table.comp"}), arguments, groups_for(sweep)}},
            .work = operations_per_word * sweep.columns * sweep.rows};
}

} // namespace lifebreak
