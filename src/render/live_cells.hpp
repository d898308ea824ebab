#pragma once

#include "gpu/cell_operations.hpp"
#include "render/picture.hpp"
#include "support/stopwatch.hpp"
#include "world/simulation.hpp"

#include <mutex>

namespace lifebreak {

/// Lets one thread draw a world while another steps it. A Vulkan engine on the same device is drawn from its own
/// buffers, even in the middle of a step. Any other engine's cells are mirrored on the device between steps.
class LiveCells {
public:
    struct PublishOptions {
        /// The world will be published again soon, so cells out of sight may lag.
        bool animating = false;
        /// The generations that a step passes through must not be seen.
        bool hide_steps = false;

        bool operator==(const PublishOptions&) const = default;
    };

    explicit LiveCells(std::shared_ptr<vulkan::Device> device);

    /// For the stepping thread, after each change of the world.
    void publish(const Simulation& world, PublishOptions options);
    /// Sets the share of the cells that are not dead; see Scene::density.
    void set_density(double density);

    /// For the drawing thread: the cells in sight, which a mirror keeps freshest.
    void watch(Rect region);
    /// Calls `paint`, unless nothing was published yet. It should submit its work and not wait.
    void with_scene(const std::function<void(const Scene&)>& paint) const;

private:
    [[nodiscard]] std::shared_ptr<const DeviceCells> cells_on_device(const Simulation& world) const;
    /// Returns false if it put the copy off.
    bool mirror(const Simulation& world, bool animating);

    std::shared_ptr<vulkan::Device> device_;
    CellOperations operations_;
    Stopwatch since_whole_copy_;
    double whole_copy_seconds_ = 0;
    Stopwatch since_copy_;
    double copy_seconds_ = 0;

    /// Guards everything below.
    mutable std::mutex mutex_;
    /// Once a world is published, exactly one of `in_place_` and `mirror_` is set.
    std::shared_ptr<const DeviceCells> in_place_;
    std::shared_ptr<DeviceGrid> mirror_;
    Rect watched_;
    int states_ = 2;
    std::uint64_t generation_ = 0;
    std::uint64_t revision_ = 0;
    double density_ = 0.5;
    bool animating_ = false;
};

} // namespace lifebreak
