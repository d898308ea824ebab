#include "vulkan/kernel.hpp"

#include "vulkan/handles.hpp"

namespace lifebreak::vulkan {

struct Kernel::Pipeline {
    vk::raii::Pipeline handle{nullptr};
};

Kernel::Kernel(const Device& device, const ShaderSource& source) : pipeline_{std::make_unique<Pipeline>()} {
    checked("compiling " + source.file, [&] {
        const Device::Handles& handles = device.handles();
        const vk::raii::ShaderModule shader = handles.load_shader(source);
        vk::PipelineShaderStageCreateInfo stage{
            .stage = vk::ShaderStageFlagBits::eCompute, .module = *shader, .pName = "main"};
        vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo width;
        if (const auto wanted = source.constants.find("SUBGROUP_WIDTH"); wanted != source.constants.end()) {
            width.requiredSubgroupSize = wanted->second;
            stage.pNext = handles.chooses_subgroup_width ? &width : nullptr;
            stage.flags = vk::PipelineShaderStageCreateFlagBits::eRequireFullSubgroups;
        }
        pipeline_->handle =
            handles.device.createComputePipeline(nullptr, {.stage = stage, .layout = *handles.kernel_layout});
    });
}

Kernel::~Kernel() = default;

VkPipeline Kernel::handle() const {
    return *pipeline_->handle;
}

} // namespace lifebreak::vulkan
