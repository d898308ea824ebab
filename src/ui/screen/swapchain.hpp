#pragma once

#include "render/themes.hpp"
#include "vulkan/device.hpp"
#include "world/geometry.hpp"

#include <vulkan/vulkan_core.h>

struct GLFWwindow;

namespace lifebreak {

/// The queue families with which that device of the instance can present in the window; none if it cannot.
[[nodiscard]] std::vector<std::uint32_t> presenting_families(const vulkan::Instance& instance, int device_index,
                                                             GLFWwindow* window);

/// Part of a frame to read back.
struct Capture {
    Rect region;
    /// Given three bytes a pixel; none if the driver does not let frames be read.
    std::function<void(Size, std::span<const std::uint8_t>)> take;
};

/// A window's images, with one frame under way at a time.
class Swapchain {
public:
    Swapchain(const vulkan::Device& device, GLFWwindow* window);
    Swapchain(const Swapchain&) = delete;
    Swapchain& operator=(const Swapchain&) = delete;
    ~Swapchain();

    [[nodiscard]] VkRenderPass render_pass() const;

    /// Waits until the device has drawn the last frame, whose buffers may then be written again.
    void wait_for_frame();

    /// Clears an image, lets `draw` record into the render pass, and shows the result. Returns false, having done
    /// nothing, if the window's size changed meanwhile.
    bool present(Size pixels, Rgb background, const std::function<void(VkCommandBuffer, Size)>& draw,
                 const Capture* capture);

private:
    struct Chain;
    std::unique_ptr<Chain> chain_;
};

} // namespace lifebreak
