#pragma once

#include "shared/grid.h"
#include "vulkan/buffer.hpp"
#include "world/grid.hpp"
#include "world/space.hpp"

#include <vector>

namespace lifebreak {

/// Bit-packed cells in device-local memory, all dead at first. Shaders reach them through shaders/grid.glsl.
class DeviceGrid {
public:
    /// A band is one buffer: as many rows as fit `band_bytes`, rounded down to a power of two, and at least one.
    DeviceGrid(const vulkan::Device& device, Size size, int planes,
               std::uint64_t band_bytes = vulkan::max_buffer_bytes);

    [[nodiscard]] Size size() const { return {address_.width, address_.height}; }
    [[nodiscard]] Space space() const { return size(); }
    [[nodiscard]] int planes() const { return static_cast<int>(address_.planes); }
    [[nodiscard]] const shared::GridAddress& address() const { return address_; }
    [[nodiscard]] const std::vector<vulkan::Buffer>& bands() const { return bands_; }

private:
    shared::GridAddress address_;
    std::vector<vulkan::Buffer> bands_;
    vulkan::Buffer band_addresses_;
};

/// A grid's description without its bands.
[[nodiscard]] shared::GridAddress grid_layout(Size size, int planes, std::uint64_t band_bytes);

/// The words that a rectangle touches. It must not wrap.
[[nodiscard]] shared::WordSweep sweep_over(Rect region);
[[nodiscard]] std::uint64_t groups_for(const shared::WordSweep& sweep, std::int64_t rows_each = shared::sweep_rows);

} // namespace lifebreak
