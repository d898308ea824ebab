#pragma once

#include "vulkan/buffer.hpp"
#include "vulkan/kernel.hpp"

namespace lifebreak::vulkan {

/// A list of compute work for one thread to record and submit.
///
/// Each command waits for everything that was submitted before it, and its writes are visible to everything after it,
/// the host included. The validation layer cannot see accesses through buffer addresses, so these barriers are built in
/// rather than left to callers.
class Commands {
public:
    explicit Commands(const Device& device);
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;
    ~Commands();

    // The first of these after a submission waits for it and starts a new list.
    void dispatch(const Dispatch& work);
    void copy(const Buffer& from, std::uint64_t from_offset, const Buffer& to, std::uint64_t to_offset,
              std::uint64_t bytes);
    void clear(const Buffer& buffer);

    /// Submits the list; with nothing newly recorded, submits the same list again.
    void submit();
    void wait();
    /// Submits and waits.
    void run();

private:
    struct List;
    std::unique_ptr<List> list_;
};

/// Fills the start of a buffer in any memory, and waits.
void upload(const Device& device, std::span<const std::byte> bytes, const Buffer& to);
/// Reads the start of a buffer in any memory.
void download(const Device& device, const Buffer& from, std::span<std::byte> bytes);

/// A new device-local buffer that holds `values`, which must not be empty.
template <typename Values>
[[nodiscard]] Buffer device_buffer_of(const Device& device, const Values& values) {
    const auto bytes = std::as_bytes(std::span{values});
    Buffer buffer{device, bytes.size(), Memory::device};
    upload(device, bytes, buffer);
    return buffer;
}

} // namespace lifebreak::vulkan
