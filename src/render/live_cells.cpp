#include "render/live_cells.hpp"

#include "gpu/device_cells.hpp"

#include <algorithm>

namespace lifebreak {

LiveCells::LiveCells(std::shared_ptr<vulkan::Device> device, std::function<void()> on_sight_moved)
    : device_{std::move(device)}, on_sight_moved_{std::move(on_sight_moved)}, operations_{*device_},
      view_excerpt_{*device_}, map_excerpt_{*device_} {}

void LiveCells::publish(const Simulation& world, PublishOptions options) {
    const bool unbounded = world.space().is_unbounded();
    for (LiveExcerpt* excerpt : {&view_excerpt_, &map_excerpt_}) {
        unbounded ? excerpt->note_change(options.animating) : excerpt->clear();
    }
    auto in_place = unbounded ? nullptr : cells_on_device(world);
    if (!unbounded && (!in_place || options.hide_steps)) {
        in_place.reset();
        if (!mirror(world, options.animating)) {
            return;
        }
    }
    // Freeing what is replaced takes a while, so it goes after the lock.
    std::shared_ptr<DeviceGrid> unused_mirror;
    const std::scoped_lock lock{mutex_};
    if (in_place || unbounded) {
        unused_mirror.swap(mirror_);
    }
    in_place_.swap(in_place);
    states_ = world.rule().states();
    generation_ = world.generation();
    animating_ = options.animating;
    ++revision_;
}

LiveCells::Progress LiveCells::catch_up(const Simulation& world) {
    Progress progress;
    if (!world.space().is_unbounded()) {
        return progress;
    }
    const auto refresh = [&](LiveExcerpt& excerpt, LiveExcerpt::Pacing pacing) {
        progress.shows_more |= excerpt.refresh(world, operations_, pacing);
        if (const auto seconds = excerpt.due_in(pacing)) {
            progress.seconds_until_next = std::min(*seconds, progress.seconds_until_next.value_or(*seconds));
        }
    };
    // The view gets a quarter of a running world's time at most, and the map a twentieth.
    refresh(view_excerpt_, {0, animating_ ? 3.0 : 0.0});
    refresh(map_excerpt_, {0.2, animating_ ? 20.0 : 3.0});
    return progress;
}

std::shared_ptr<const DeviceCells> LiveCells::cells_on_device(const Simulation& world) const {
    auto in_place = storage_of<DeviceCells>(world.engine());
    return in_place && in_place->device() == device_ ? in_place : nullptr;
}

bool LiveCells::mirror(const Simulation& world, bool animating) {
    const Size size = world.size();
    const int planes = plane_count(world.rule());
    std::unique_lock lock{mutex_};
    std::shared_ptr<DeviceGrid> grid = mirror_;
    const Rect in_sight = world.space().is_torus() ? Rect{watched_.x, watched_.y, std::min(watched_.width, size.width),
                                                          std::min(watched_.height, size.height)}
                                                   : intersection(watched_, Rect::all_of(size));
    lock.unlock();

    const bool fits = grid && grid->size() == size && grid->planes() == planes;
    // Copying gets a quarter of a running world's time at most.
    if (fits && animating && since_copy_.seconds() < 3 * copy_seconds_) {
        return false;
    }
    if (!fits) {
        grid = std::make_shared<DeviceGrid>(*device_, size, planes);
    }
    // The minimap needs all of it, but that should take no more than a twentieth of the time.
    const bool whole = !fits || !animating || since_whole_copy_.seconds() > 20 * whole_copy_seconds_;
    const Rect region = whole ? Rect::all_of(size) : in_sight;
    const Stopwatch stopwatch;
    if (const auto in_place = cells_on_device(world)) {
        operations_.copy(in_place->cells(), *grid, world.rule().states());
    } else {
        for (const Rect& slice : slices_of(region, planes)) {
            operations_.write(*grid, slice.corner(), world.read(slice), Blend::replace);
        }
    }
    if (whole) {
        whole_copy_seconds_ = stopwatch.seconds();
        since_whole_copy_ = {};
    }
    // A whole copy that came out of turn must not hold up the small ones after it.
    copy_seconds_ = region == in_sight || in_sight.size() == size ? stopwatch.seconds() : 0;
    since_copy_ = {};
    lock.lock();
    mirror_.swap(grid);
    lock.unlock();
    return true;
}

void LiveCells::set_density(double density) {
    const std::scoped_lock lock{mutex_};
    density_ = density;
}

void LiveCells::watch(Pane pane, const Sight& sight) {
    std::unique_lock lock{mutex_};
    watched_ = pane == Pane::view ? sight.framing.cells() : watched_;
    const bool bounded = in_place_ || mirror_;
    lock.unlock();
    if ((pane == Pane::view ? view_excerpt_ : map_excerpt_).watch(sight) && !bounded && on_sight_moved_) {
        on_sight_moved_();
    }
}

void LiveCells::with_scene(Pane pane, const std::function<void(const Scene&)>& paint) const {
    const std::scoped_lock lock{mutex_};
    const auto paint_grid = [&](const DeviceGrid& cells) {
        paint({cells, states_, generation_, revision_, density_, animating_});
    };
    if (in_place_) {
        in_place_->with_cells(paint_grid);
    } else if (mirror_) {
        paint_grid(*mirror_);
    } else {
        (pane == Pane::view ? view_excerpt_ : map_excerpt_).with_scene(paint);
    }
}

} // namespace lifebreak
