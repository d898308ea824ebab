#pragma once

#include "gpu/pass.hpp"
#include "rules/rule.hpp"
#include "shared/step_kernels.h"

namespace lifebreak {

/// Any rule of range 1, on shaders/step_table.comp.
class TableStepper final : public DataStepper {
public:
    TableStepper(const vulkan::Device& device, std::span<const Rule> rules);
    TableStepper(const vulkan::Device& device, const Rule& rule) : TableStepper{device, std::span{&rule, 1}} {}

    [[nodiscard]] Pass pass(const DeviceGrid& from, const DeviceGrid& to) const override;

private:
    const vulkan::Device& device_;
    std::int64_t tiles_;
    /// A single table travels with the arguments instead.
    std::optional<vulkan::Buffer> tables_;
    shared::TableStepArguments rule_arguments_;
};

} // namespace lifebreak
