#include "vulkan/buffer.hpp"

#include "support/text.hpp"
#include "vulkan/handles.hpp"

namespace lifebreak::vulkan {
namespace {

std::vector<vk::MemoryPropertyFlags> preferences_for(Memory memory) {
    using enum vk::MemoryPropertyFlagBits;
    // The host reads uncached memory about a hundred times slower.
    return memory == Memory::host
               ? std::vector{eHostVisible | eHostCoherent | eHostCached, eHostVisible | eHostCoherent}
               : std::vector{vk::MemoryPropertyFlags{eDeviceLocal}};
}

} // namespace

struct Buffer::Allocation {
    Allocation(const Device& owner, std::uint64_t size, Memory place)
        : device{owner}, bytes{size}, device_local_bytes{place == Memory::device ? size : 0} {
        using enum vk::BufferUsageFlagBits;
        const Device::Handles& handles = device.handles();
        buffer = handles.device.createBuffer(
            {.size = size, .usage = eStorageBuffer | eShaderDeviceAddress | eTransferSrc | eTransferDst});
        const vk::MemoryAllocateFlagsInfo addressable{.flags = vk::MemoryAllocateFlagBits::eDeviceAddress};
        memory = handles.allocate(buffer.getMemoryRequirements(), preferences_for(place), &addressable);
        buffer.bindMemory(*memory, 0);
        address = handles.device.getBufferAddress({.buffer = *buffer});
        mapping = place == Memory::host ? memory.mapMemory(0, VK_WHOLE_SIZE) : nullptr;
        device.allocated_bytes_ += device_local_bytes;
    }
    Allocation(const Allocation&) = delete;
    Allocation& operator=(const Allocation&) = delete;
    ~Allocation() { device.allocated_bytes_ -= device_local_bytes; }

    const Device& device;
    std::uint64_t bytes;
    std::uint64_t device_local_bytes;
    vk::raii::DeviceMemory memory{nullptr};
    vk::raii::Buffer buffer{nullptr};
    std::uint64_t address = 0;
    void* mapping = nullptr;
};

Buffer::Buffer(const Device& device, std::uint64_t bytes, Memory memory)
    : allocation_{checked("allocating " + describe_bytes(bytes) + " on " + device.info().name,
                          [&] { return std::make_unique<Allocation>(device, bytes, memory); })} {}

Buffer::Buffer(Buffer&& other) noexcept = default;

Buffer& Buffer::operator=(Buffer&& other) noexcept {
    Buffer replaced{std::move(other)};
    allocation_.swap(replaced.allocation_);
    return *this;
}

Buffer::~Buffer() {
    if (allocation_) {
        Queue& queue = *allocation_->device.handles().queue;
        queue.retire(std::move(allocation_));
    }
}

std::uint64_t Buffer::bytes() const {
    return allocation_->bytes;
}

std::uint64_t Buffer::address() const {
    return allocation_->address;
}

VkBuffer Buffer::handle() const {
    return *allocation_->buffer;
}

void* Buffer::mapping() const {
    return allocation_->mapping;
}

} // namespace lifebreak::vulkan
