#include "gpu/data_stepper.hpp"

#include "gpu/sum_stepper.hpp"
#include "gpu/table_stepper.hpp"

namespace lifebreak {

std::unique_ptr<DataStepper> make_data_stepper(const vulkan::Device& device, std::span<const Rule> rules, Size tile) {
    if (rules.front().range() == 1) {
        return std::make_unique<TableStepper>(device, rules, tile);
    }
    return std::make_unique<SumStepper>(device, rules, tile, vulkan::max_buffer_bytes);
}

} // namespace lifebreak
