#include "cli/run_checkpoint.hpp"

#include "engines/engine_choice.hpp"
#include "patterns/rescue.hpp"

#include <fmt/format.h>

#include <array>

namespace lifebreak {

void RunCheckpoint::renew(const Simulation& world) {
    if (since_copy_.seconds() < interval_seconds_) {
        return;
    }
    const EngineInfo engine = world.engine()->info();
    const std::array whole{Rect::all_of(world.size())};
    // A software device's cells already take the host's memory.
    const std::uint64_t most_bytes = engine.software_device ? 32 << 20 : 1 << 30;
    // Only a device can lose its cells.
    if (storage_of<DeviceCells>(world.engine()) && WorldCopy::cell_bytes(world, whole) <= most_bytes) {
        constexpr double stepping_per_copy = 100;
        const Stopwatch copying;
        copy_ = std::make_unique<const WorldCopy>(world, whole);
        interval_seconds_ = std::max(least_interval_seconds, stepping_per_copy * copying.seconds());
    }
    since_copy_ = {};
}

RunError RunCheckpoint::rescue_after(const RunError& failure) const {
    if (!copy_) {
        return failure;
    }
    try {
        const Rescue rescue = rescue_world(copy_->to_world(engine_factory({.kind = EngineKind::cpu})));
        return RunError{fmt::format("{}\n{}", failure.what(), to_string(rescue))};
    } catch (const Error& error) {
        return RunError{fmt::format("{}\nThe last checkpoint could not be saved: {}", failure.what(), error.what())};
    }
}

} // namespace lifebreak
