#pragma once

#include "shared/paint_kernels.h"
#include "vulkan/device.hpp"
#include "world/geometry.hpp"

#include <vulkan/vulkan_core.h>

struct ImDrawData;

namespace lifebreak {

/// Draws Dear ImGui's lists. A texture id points to the painter for text and shapes, or to the shared::ScreenArguments
/// of a Picture. The library's own Vulkan backend can show no pictures, and would tie every command to the Vulkan
/// loader.
class Painter {
public:
    Painter(const vulkan::Device& device, VkRenderPass pass);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter();

    /// Uploads the font texture, which has one byte of coverage a pixel.
    void set_glyphs(Size size, std::span<const std::uint8_t> coverage);

    /// The device must be done with the frame before.
    void draw(const ImDrawData& lists, VkCommandBuffer commands, Size screen);

private:
    struct Objects;
    std::unique_ptr<Objects> objects_;
};

} // namespace lifebreak
