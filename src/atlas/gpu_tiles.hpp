#pragma once

#include "atlas/tiles.hpp"
#include "gpu/cell_operations.hpp"
#include "gpu/data_stepper.hpp"

namespace lifebreak {

/// Tiles stacked in one grid on a Vulkan device. One dispatch steps them all, with their rules as data, and one
/// counts them. Only the counts reach the host, for many generations at once.
class GpuTiles final : public Tiles {
public:
    /// The rules must have the same states and range, and past range 1 the same neighbourhood.
    /// There is a start for each, or one for all.
    GpuTiles(std::shared_ptr<vulkan::Device> device, std::span<const Rule> rules, std::span<const Grid> starts);
    GpuTiles(std::shared_ptr<vulkan::Device> device, std::span<const Rule> rules, const Grid& start)
        : GpuTiles{std::move(device), rules, std::span{&start, 1}} {}

    [[nodiscard]] std::vector<TileCount> step(std::uint64_t generations, const GiveUp& give_up = {}) override;
    [[nodiscard]] std::vector<TileCount> leap(std::uint64_t generations, const GiveUp& give_up = {}) override;
    [[nodiscard]] Grid read(std::size_t tile) override;

    /// The first rule's tile is at the top. Each `step` and `leap` may change which grid this is.
    [[nodiscard]] const DeviceGrid& cells() const { return grid_of(0); }

private:
    /// The grid of the generation that is so many after the present one.
    [[nodiscard]] const DeviceGrid& grid_of(std::uint64_t later) const;
    void add_pass(std::vector<vulkan::Dispatch>& work, std::uint64_t later) const;
    [[nodiscard]] vulkan::Dispatch count(std::uint64_t later, std::uint64_t slot, bool comparing) const;
    /// Runs work that fills that many slots of `totals_`, and reads them unless it is given up.
    [[nodiscard]] std::vector<TileCount> run_counting(std::span<const vulkan::Dispatch> work, std::uint64_t slots,
                                                      const GiveUp& give_up);

    std::shared_ptr<vulkan::Device> device_;
    Size tile_;
    std::int64_t tile_count_;
    /// Three take turns, so that a new generation can be compared with the one that was two before it.
    std::vector<DeviceGrid> grids_;
    std::uint64_t present_ = 0;
    bool just_leapt_ = true;
    /// A slot for each generation of a batch, with the shared::CensusTotals of every tile.
    vulkan::Buffer totals_;
    vulkan::Buffer host_totals_;
    std::unique_ptr<DataStepper> stepper_;
    CellOperations operations_;
    vulkan::PacedCommands commands_;
};

} // namespace lifebreak
