#include "vulkan/commands.hpp"

#include "vulkan/handles.hpp"

#include <limits>

namespace lifebreak::vulkan {

struct Commands::List {
    explicit List(const Device::Handles& owner)
        : handles{owner}, pool{owner.device.createCommandPool({.queueFamilyIndex = owner.queue->family()})},
          buffer{
              std::move(owner.device.allocateCommandBuffers({.commandPool = *pool, .commandBufferCount = 1}).front())},
          done{owner.device.createFence({})} {}

    void wait() {
        if (const std::uint64_t awaited = std::exchange(running, 0); awaited != 0) {
            static_cast<void>(handles.device.waitForFences(*done, VK_TRUE, std::numeric_limits<std::uint64_t>::max()));
            handles.device.resetFences(*done);
            handles.queue->note_finished(awaited);
        }
    }

    /// The command buffer, ready for a command that must follow all earlier ones.
    const vk::raii::CommandBuffer& next() {
        using enum vk::PipelineStageFlagBits;
        if (recording) {
            barrier(eComputeShader | eTransfer, eComputeShader | eTransfer);
            return buffer;
        }
        checked("recording commands", [&] {
            wait();
            pool.reset();
            buffer.begin({});
        });
        kernels.clear();
        recording = true;
        barrier(eAllCommands, eComputeShader | eTransfer);
        return buffer;
    }

    void barrier(vk::PipelineStageFlags before, vk::PipelineStageFlags after) const {
        using enum vk::AccessFlagBits;
        const vk::MemoryBarrier memory{.srcAccessMask = eMemoryWrite, .dstAccessMask = eMemoryRead | eMemoryWrite};
        buffer.pipelineBarrier(before, after, {}, memory, nullptr, nullptr);
    }

    const Device::Handles& handles;
    /// Kept alive for as long as the list can run.
    std::vector<std::shared_ptr<const Kernel>> kernels;
    vk::raii::CommandPool pool;
    vk::raii::CommandBuffer buffer;
    vk::raii::Fence done;
    bool recording = false;
    /// The number of the submission that has not been waited for, or 0.
    std::uint64_t running = 0;
};

Commands::Commands(const Device& device)
    : list_{checked("recording commands", [&] { return std::make_unique<List>(device.handles()); })} {}

Commands::~Commands() {
    try {
        wait();
    } catch (const RunError&) {
        // A lost device is running nothing.
    }
}

void Commands::dispatch(const Dispatch& work) {
    // The fewest workgroups that any device allows on an axis.
    constexpr std::uint64_t most_groups = 65535;
    const vk::raii::CommandBuffer& buffer = list_->next();
    if (list_->kernels.empty() || list_->kernels.back() != work.kernel) {
        list_->kernels.push_back(work.kernel);
        buffer.bindPipeline(vk::PipelineBindPoint::eCompute, work.kernel->handle());
    }
    std::array<std::uint32_t, push_constant_bytes / 4> constants{};
    std::memcpy(constants.data(), work.arguments.data(), work.arguments.size());
    for (std::uint64_t done = 0; done == 0 || done < work.groups; done += most_groups) {
        constants.back() = static_cast<std::uint32_t>(work.first_group + done);
        buffer.pushConstants<std::uint32_t>(*list_->handles.kernel_layout, vk::ShaderStageFlagBits::eCompute, 0,
                                            constants);
        buffer.dispatch(static_cast<std::uint32_t>(std::min(most_groups, work.groups - done)), 1, 1);
    }
}

void Commands::copy(const Buffer& from, std::uint64_t from_offset, const Buffer& to, std::uint64_t to_offset,
                    std::uint64_t bytes) {
    list_->next().copyBuffer(from.handle(), to.handle(), vk::BufferCopy{from_offset, to_offset, bytes});
}

void Commands::clear(const Buffer& buffer) {
    list_->next().fillBuffer(buffer.handle(), 0, VK_WHOLE_SIZE, 0);
}

void Commands::submit() {
    checked("submitting work", [&] {
        using enum vk::PipelineStageFlagBits;
        if (std::exchange(list_->recording, false)) {
            list_->barrier(eComputeShader | eTransfer, eAllCommands | eHost);
            list_->buffer.end();
        }
        list_->wait();
        list_->running =
            list_->handles.queue->submit({.commandBufferCount = 1, .pCommandBuffers = &*list_->buffer}, *list_->done);
    });
}

void Commands::wait() {
    checked("running a shader", [&] { list_->wait(); });
}

void Commands::run() {
    submit();
    wait();
}

void upload(const Device& device, std::span<const std::byte> bytes, const Buffer& to) {
    const Buffer staging{device, bytes.size(), Memory::host};
    std::ranges::copy(bytes, staging.mapped<std::byte>().begin());
    Commands commands{device};
    commands.copy(staging, 0, to, 0, bytes.size());
    commands.run();
}

void download(const Device& device, const Buffer& from, std::span<std::byte> bytes) {
    const Buffer staging{device, bytes.size(), Memory::host};
    Commands commands{device};
    commands.copy(from, 0, staging, 0, bytes.size());
    commands.run();
    std::ranges::copy(staging.mapped<std::byte>(), bytes.begin());
}

} // namespace lifebreak::vulkan
