#pragma once

#include "vulkan/device.hpp"

#include <vulkan/vulkan_core.h>

#include <cstddef>
#include <span>

namespace lifebreak::vulkan {

enum class Memory {
    device, ///< fast for shaders, out of the host's reach
    host,   ///< mapped and coherent, for what goes to and from the device
};

/// Every device can make one allocation of this size.
constexpr std::uint64_t max_buffer_bytes = 1 << 30;

/// A storage buffer that shaders reach by its address. Its contents start undefined.
class Buffer {
public:
    Buffer(const Device& device, std::uint64_t bytes, Memory memory);
    Buffer(Buffer&& other) noexcept;
    Buffer& operator=(Buffer&& other) noexcept;
    /// Never waits: the memory is freed once the work that has been submitted so far is done.
    ~Buffer();

    [[nodiscard]] std::uint64_t bytes() const;
    [[nodiscard]] std::uint64_t address() const;
    [[nodiscard]] VkBuffer handle() const;

    /// The contents, which only a buffer in Memory::host can show.
    template <typename Element>
    [[nodiscard]] std::span<Element> mapped() const {
        return {static_cast<Element*>(mapping()), bytes() / sizeof(Element)};
    }

private:
    struct Allocation;

    [[nodiscard]] void* mapping() const;

    std::unique_ptr<Allocation> allocation_;
};

} // namespace lifebreak::vulkan
