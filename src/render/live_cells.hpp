#pragma once

#include "render/live_excerpt.hpp"

namespace lifebreak {

/// The pictures that are made of one world at a time.
enum class Pane { view, map };

/// Lets one thread draw a world while another steps it. A Vulkan engine on the same device is drawn from its own
/// buffers, even in the middle of a step. Any other engine's cells are mirrored on the device between steps.
/// Of an unbounded world, each pane gets an excerpt instead.
class LiveCells {
public:
    struct PublishOptions {
        /// The world will be published again soon, so cells out of sight may lag.
        bool animating = false;
        /// The generations that a step passes through must not be seen.
        bool hide_steps = false;

        bool operator==(const PublishOptions&) const = default;
    };

    /// What `catch_up` did, and has left to do.
    struct Progress {
        bool shows_more = false;
        std::optional<double> seconds_until_next;
    };

    /// `on_sight_moved` is called on the drawing thread when `catch_up` has something new to do.
    explicit LiveCells(std::shared_ptr<vulkan::Device> device, std::function<void()> on_sight_moved = {});

    /// For the stepping thread, after each change of the world.
    void publish(const Simulation& world, PublishOptions options);
    /// For the stepping thread, after `publish` and when a sight has moved. Only an unbounded world needs it.
    Progress catch_up(const Simulation& world);
    /// Sets the share of the cells that are not dead; see Scene::density.
    void set_density(double density);

    /// For the drawing thread: the cells in sight, which an excerpt holds and a mirror keeps freshest.
    void watch(Pane pane, const Sight& sight);
    /// Calls `paint`, unless nothing was published yet. It should submit its work and not wait.
    void with_scene(Pane pane, const std::function<void(const Scene&)>& paint) const;

private:
    [[nodiscard]] std::shared_ptr<const DeviceCells> cells_on_device(const Simulation& world) const;
    /// Returns false if it put the copy off.
    bool mirror(const Simulation& world, bool animating);

    std::shared_ptr<vulkan::Device> device_;
    std::function<void()> on_sight_moved_;
    CellOperations operations_;
    LiveExcerpt view_excerpt_;
    LiveExcerpt map_excerpt_;
    Stopwatch since_whole_copy_;
    double whole_copy_seconds_ = 0;
    Stopwatch since_copy_;
    double copy_seconds_ = 0;

    /// Guards everything below.
    mutable std::mutex mutex_;
    /// Once a bounded world is published, exactly one of `in_place_` and `mirror_` is set.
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
