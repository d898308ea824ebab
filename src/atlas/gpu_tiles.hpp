#pragma once

#include "atlas/tiles.hpp"
#include "gpu/cell_operations.hpp"
#include "gpu/double_grid.hpp"

namespace lifebreak {

/// Tiles stacked in one grid on a Vulkan device. One dispatch steps them all, with their rules as data.
class GpuTiles final : public Tiles {
public:
    /// The rules must have the same states and range, and past range 1 the same neighbourhood.
    GpuTiles(std::shared_ptr<vulkan::Device> device, std::span<const Rule> rules, const Grid& start);

    void step(std::uint64_t generations) override;
    [[nodiscard]] std::vector<Grid> read() override;

    /// The first rule's tile is at the top. Each `step` may change which grid this is.
    [[nodiscard]] const DeviceGrid& cells() const { return grids_.current(); }

private:
    std::shared_ptr<vulkan::Device> device_;
    Size tile_;
    DoubleGrid grids_;
    CellOperations operations_;
    std::unique_ptr<DataStepper> stepper_;
};

} // namespace lifebreak
