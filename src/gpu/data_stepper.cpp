#include "gpu/data_stepper.hpp"

#include "gpu/sum_stepper.hpp"
#include "gpu/table_stepper.hpp"
#include "gpu/tree_stepper.hpp"
#include "rules/circuit.hpp"

namespace lifebreak {

bool is_summed(const Rule& rule) {
    return !has_block_table(rule) && rule.get_if<CountingRule>() != nullptr;
}

std::unique_ptr<DataStepper> make_data_stepper(const vulkan::Device& device, std::span<const Rule> rules,
                                               const Space& tile) {
    if (is_summed(rules.front())) {
        auto stepper = std::make_unique<SumStepper>(device, rules, tile, vulkan::max_buffer_bytes);
        if (rules.size() == 1 && !has_circuit(rules.front())) {
            stepper->slice(words_worth_keeping(device.info()));
        }
        return stepper;
    }
    if (has_block_table(rules.front())) {
        return std::make_unique<TableStepper>(device, rules, tile);
    }
    return std::make_unique<GpuTreeStepper>(device, rules, tile);
}

} // namespace lifebreak
