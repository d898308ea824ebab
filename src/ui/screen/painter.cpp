#include "ui/screen/painter.hpp"

#include "vulkan/handles.hpp"

#include <imgui.h>

#include <bit>
#include <cstring>

namespace lifebreak {
namespace {

constexpr auto screen_stages = vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment;

vk::raii::Pipeline create_pipeline(const vulkan::Device::Handles& handles, vk::PipelineLayout layout,
                                   vk::RenderPass pass, const char* fragment_file, bool blended) {
    const auto vertex = handles.load_shader({"screen.vert"});
    const auto fragment = handles.load_shader({fragment_file});
    const auto stages = std::to_array<vk::PipelineShaderStageCreateInfo>(
        {{.stage = vk::ShaderStageFlagBits::eVertex, .module = *vertex, .pName = "main"},
         {.stage = vk::ShaderStageFlagBits::eFragment, .module = *fragment, .pName = "main"}});
    const vk::VertexInputBindingDescription binding{.stride = sizeof(ImDrawVert)};
    const auto attributes = std::to_array<vk::VertexInputAttributeDescription>(
        {{0, 0, vk::Format::eR32G32Sfloat, offsetof(ImDrawVert, pos)},
         {1, 0, vk::Format::eR32G32Sfloat, offsetof(ImDrawVert, uv)},
         {2, 0, vk::Format::eR8G8B8A8Unorm, offsetof(ImDrawVert, col)}});
    const vk::PipelineVertexInputStateCreateInfo input{.vertexBindingDescriptionCount = 1,
                                                       .pVertexBindingDescriptions = &binding,
                                                       .vertexAttributeDescriptionCount = attributes.size(),
                                                       .pVertexAttributeDescriptions = attributes.data()};
    const vk::PipelineInputAssemblyStateCreateInfo assembly{.topology = vk::PrimitiveTopology::eTriangleList};
    const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
    const vk::PipelineRasterizationStateCreateInfo raster{.lineWidth = 1};
    const vk::PipelineMultisampleStateCreateInfo samples;
    using enum vk::ColorComponentFlagBits;
    const vk::PipelineColorBlendAttachmentState blend{.blendEnable = blended ? VK_TRUE : VK_FALSE,
                                                      .srcColorBlendFactor = vk::BlendFactor::eSrcAlpha,
                                                      .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
                                                      .srcAlphaBlendFactor = vk::BlendFactor::eOne,
                                                      .dstAlphaBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
                                                      .colorWriteMask = eR | eG | eB | eA};
    const vk::PipelineColorBlendStateCreateInfo blending{.attachmentCount = 1, .pAttachments = &blend};
    const std::array changing{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
    const vk::PipelineDynamicStateCreateInfo dynamic{.dynamicStateCount = changing.size(),
                                                     .pDynamicStates = changing.data()};
    return handles.device.createGraphicsPipeline(nullptr, {.stageCount = stages.size(),
                                                           .pStages = stages.data(),
                                                           .pVertexInputState = &input,
                                                           .pInputAssemblyState = &assembly,
                                                           .pViewportState = &viewport,
                                                           .pRasterizationState = &raster,
                                                           .pMultisampleState = &samples,
                                                           .pColorBlendState = &blending,
                                                           .pDynamicState = &dynamic,
                                                           .layout = layout,
                                                           .renderPass = pass});
}

VkRect2D scissor_for(ImVec4 clip, Size screen) {
    const auto inside = [](float value, std::int64_t side) {
        return static_cast<int>(std::clamp(value, 0.0F, static_cast<float>(side)));
    };
    const VkOffset2D corner{inside(clip.x, screen.width), inside(clip.y, screen.height)};
    return {corner,
            {static_cast<std::uint32_t>(std::max(inside(clip.z, screen.width) - corner.x, 0)),
             static_cast<std::uint32_t>(std::max(inside(clip.w, screen.height) - corner.y, 0))}};
}

} // namespace

struct Painter::Objects {
    /// Memory that the host writes and the device reads as vertices, indices or the source of a copy.
    struct StreamBuffer {
        void reserve(const vulkan::Device::Handles& owner, std::size_t bytes) {
            if (bytes > mapped.size()) {
                using enum vk::BufferUsageFlagBits;
                using enum vk::MemoryPropertyFlagBits;
                const std::size_t size = std::bit_ceil(bytes);
                buffer =
                    owner.device.createBuffer({.size = size, .usage = eVertexBuffer | eIndexBuffer | eTransferSrc});
                memory = owner.allocate(buffer.getMemoryRequirements(), {eHostVisible | eHostCoherent});
                buffer.bindMemory(*memory, 0);
                mapped = {static_cast<std::byte*>(memory.mapMemory(0, size)), size};
            }
        }

        vk::raii::DeviceMemory memory{nullptr};
        vk::raii::Buffer buffer{nullptr};
        std::span<std::byte> mapped;
    };

    Objects(const vulkan::Device& owner, vk::RenderPass pass) : device{owner}, handles{owner.handles()} {
        const auto type = vk::DescriptorType::eCombinedImageSampler;
        sampler = handles.device.createSampler({.magFilter = vk::Filter::eLinear, .minFilter = vk::Filter::eLinear});
        const vk::DescriptorSetLayoutBinding binding{.descriptorType = type,
                                                     .descriptorCount = 1,
                                                     .stageFlags = vk::ShaderStageFlagBits::eFragment,
                                                     .pImmutableSamplers = &*sampler};
        set_layout = handles.device.createDescriptorSetLayout({.bindingCount = 1, .pBindings = &binding});
        const vk::DescriptorPoolSize size{type, 1};
        pool = handles.device.createDescriptorPool({.flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet,
                                                    .maxSets = 1,
                                                    .poolSizeCount = 1,
                                                    .pPoolSizes = &size});
        set = std::move(handles.device.allocateDescriptorSets(
            {.descriptorPool = *pool, .descriptorSetCount = 1, .pSetLayouts = &*set_layout})[0]);
        const vk::PushConstantRange range{.stageFlags = screen_stages, .size = sizeof(shared::ScreenArguments)};
        layout = handles.device.createPipelineLayout({.setLayoutCount = 1,
                                                      .pSetLayouts = &*set_layout,
                                                      .pushConstantRangeCount = 1,
                                                      .pPushConstantRanges = &range});
        shapes = create_pipeline(handles, *layout, pass, "screen_shapes.frag", true);
        pictures = create_pipeline(handles, *layout, pass, "screen_picture.frag", false);
        hexagons = create_pipeline(handles, *layout, pass, "screen_hexagons.frag", false);
    }

    /// Copies the start of `stream` into `glyphs`, and waits.
    void fill_glyphs(vk::Extent3D extent, vk::ImageSubresourceRange range) const {
        using enum vk::ImageLayout;
        const auto command_pool = handles.device.createCommandPool({.queueFamilyIndex = handles.queue->family()});
        const auto commands = std::move(
            handles.device.allocateCommandBuffers({.commandPool = *command_pool, .commandBufferCount = 1})[0]);
        const auto change_layout = [&](vk::ImageLayout from, vk::ImageLayout to) {
            const auto stage = vk::PipelineStageFlagBits::eAllCommands;
            const auto access = vk::AccessFlagBits::eMemoryRead | vk::AccessFlagBits::eMemoryWrite;
            commands.pipelineBarrier(stage, stage, {}, nullptr, nullptr,
                                     vk::ImageMemoryBarrier{.srcAccessMask = access,
                                                            .dstAccessMask = access,
                                                            .oldLayout = from,
                                                            .newLayout = to,
                                                            .image = *glyphs,
                                                            .subresourceRange = range});
        };
        commands.begin({});
        change_layout(eUndefined, eTransferDstOptimal);
        commands.copyBufferToImage(
            *stream.buffer, *glyphs, eTransferDstOptimal,
            vk::BufferImageCopy{.imageSubresource = {.aspectMask = range.aspectMask, .layerCount = 1},
                                .imageExtent = extent});
        change_layout(eTransferDstOptimal, eShaderReadOnlyOptimal);
        commands.end();
        handles.queue->submit({.commandBufferCount = 1, .pCommandBuffers = &*commands});
        device.wait_idle();
    }

    const vulkan::Device& device;
    const vulkan::Device::Handles& handles;
    vk::raii::Sampler sampler{nullptr};
    vk::raii::DescriptorSetLayout set_layout{nullptr};
    vk::raii::DescriptorPool pool{nullptr};
    vk::raii::DescriptorSet set{nullptr};
    vk::raii::PipelineLayout layout{nullptr};
    vk::raii::Pipeline shapes{nullptr};
    vk::raii::Pipeline pictures{nullptr};
    vk::raii::Pipeline hexagons{nullptr};
    vk::raii::DeviceMemory glyph_memory{nullptr};
    vk::raii::Image glyphs{nullptr};
    vk::raii::ImageView glyph_view{nullptr};
    StreamBuffer stream;
};

Painter::Painter(const vulkan::Device& device, VkRenderPass pass)
    : objects_{vulkan::checked("opening the window", [&] { return std::make_unique<Objects>(device, pass); })} {}

Painter::~Painter() {
    objects_->device.wait_idle();
}

void Painter::set_glyphs(Size size, std::span<const std::uint8_t> coverage) {
    Objects& own = *objects_;
    own.device.wait_idle();
    vulkan::checked("loading the font", [&] {
        const vk::raii::Device& device = own.handles.device;
        const vk::Extent3D extent{static_cast<std::uint32_t>(size.width), static_cast<std::uint32_t>(size.height), 1};
        const vk::ImageSubresourceRange range{vk::ImageAspectFlagBits::eColor, 0, 1, 0, 1};
        own.glyph_view.clear();
        own.glyphs =
            device.createImage({.imageType = vk::ImageType::e2D,
                                .format = vk::Format::eR8Unorm,
                                .extent = extent,
                                .mipLevels = 1,
                                .arrayLayers = 1,
                                .usage = vk::ImageUsageFlagBits::eSampled | vk::ImageUsageFlagBits::eTransferDst});
        own.glyph_memory =
            own.handles.allocate(own.glyphs.getMemoryRequirements(), {vk::MemoryPropertyFlagBits::eDeviceLocal, {}});
        own.glyphs.bindMemory(*own.glyph_memory, 0);
        own.glyph_view = device.createImageView({.image = *own.glyphs,
                                                 .viewType = vk::ImageViewType::e2D,
                                                 .format = vk::Format::eR8Unorm,
                                                 .subresourceRange = range});
        own.stream.reserve(own.handles, coverage.size());
        std::memcpy(own.stream.mapped.data(), coverage.data(), coverage.size());
        own.fill_glyphs(extent, range);
        const vk::DescriptorImageInfo image{.imageView = *own.glyph_view,
                                            .imageLayout = vk::ImageLayout::eShaderReadOnlyOptimal};
        device.updateDescriptorSets(vk::WriteDescriptorSet{.dstSet = *own.set,
                                                           .descriptorCount = 1,
                                                           .descriptorType = vk::DescriptorType::eCombinedImageSampler,
                                                           .pImageInfo = &image},
                                    nullptr);
    });
}

void Painter::draw(const ImDrawData& lists, VkCommandBuffer commands, Size screen) {
    Objects& own = *objects_;
    const auto& call = *own.handles.device.getDispatcher();
    own.stream.reserve(own.handles, lists.TotalVtxCount * sizeof(ImDrawVert) + lists.TotalIdxCount * sizeof(ImDrawIdx));
    VkBuffer buffer = *own.stream.buffer;
    VkDescriptorSet set = *own.set;
    const VkViewport viewport{0, 0, static_cast<float>(screen.width), static_cast<float>(screen.height), 0, 1};
    call.vkCmdSetViewport(commands, 0, 1, &viewport);
    call.vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, *own.layout, 0, 1, &set, 0, nullptr);

    const auto bind_for = [&](const shared::ScreenArguments* picture) {
        shared::ScreenArguments arguments = picture != nullptr ? *picture : shared::ScreenArguments{};
        arguments.screen_width = viewport.width;
        arguments.screen_height = viewport.height;
        const vk::raii::Pipeline& cells = arguments.hexagons != 0 ? own.hexagons : own.pictures;
        call.vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, picture != nullptr ? *cells : *own.shapes);
        call.vkCmdPushConstants(commands, *own.layout, static_cast<VkShaderStageFlags>(screen_stages), 0,
                                sizeof arguments, &arguments);
    };

    VkDeviceSize vertices = 0;
    VkDeviceSize indices = lists.TotalVtxCount * sizeof(ImDrawVert);
    // Each change of pipeline or constants costs a software driver dearly, so runs of shapes make none.
    bool drawing_shapes = false;
    for (int index = 0; index < lists.CmdListsCount; ++index) {
        const ImDrawList& list = *lists.CmdLists[index];
        if (list.IdxBuffer.empty()) {
            continue;
        }
        std::memcpy(&own.stream.mapped[vertices], list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes());
        std::memcpy(&own.stream.mapped[indices], list.IdxBuffer.Data, list.IdxBuffer.size_in_bytes());
        call.vkCmdBindVertexBuffers(commands, 0, 1, &buffer, &vertices);
        call.vkCmdBindIndexBuffer(commands, buffer, indices,
                                  sizeof(ImDrawIdx) == 2 ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32);
        vertices += list.VtxBuffer.size_in_bytes();
        indices += list.IdxBuffer.size_in_bytes();
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const bool glyphs = command.GetTexID() == std::bit_cast<ImTextureID>(this);
            const auto* picture = glyphs ? nullptr : std::bit_cast<const shared::ScreenArguments*>(command.GetTexID());
            if (!std::exchange(drawing_shapes, picture == nullptr) || picture != nullptr) {
                bind_for(picture);
            }
            const VkRect2D scissor = scissor_for(command.ClipRect, screen);
            call.vkCmdSetScissor(commands, 0, 1, &scissor);
            call.vkCmdDrawIndexed(commands, command.ElemCount, 1, command.IdxOffset,
                                  static_cast<int>(command.VtxOffset), 0);
        }
    }
}

} // namespace lifebreak
