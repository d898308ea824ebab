#include "cli/safety_copy.hpp"

#include "engines/engine_choice.hpp"
#include "patterns/rescue.hpp"

#include <fmt/format.h>

#include <array>

namespace lifebreak {

void SafetyCopy::renew(const Simulation& world) {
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

std::optional<std::string> SafetyCopy::rescue() const {
    if (!copy_) {
        return std::nullopt;
    }
    try {
        return to_string(rescue_world(copy_->to_world(engine_factory({.kind = EngineKind::cpu}))));
    } catch (const Error& error) {
        return fmt::format("An earlier copy of the world could not be saved: {}", error.what());
    }
}

} // namespace lifebreak
