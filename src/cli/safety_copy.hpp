#pragma once

#include "support/stopwatch.hpp"
#include "world/world_copy.hpp"

#include <memory>

namespace lifebreak {

/// A recent copy of a world that lives on a Vulkan device, so that a long run outlasts the device.
class SafetyCopy {
public:
    /// Copies the world if the last copy is old enough.
    void renew(const Simulation& world);

    /// Saves the copy, if there is one, and returns a sentence that says where.
    [[nodiscard]] std::optional<std::string> rescue() const;

private:
    static constexpr double least_interval_seconds = 2;

    std::unique_ptr<const WorldCopy> copy_;
    Stopwatch since_copy_;
    double interval_seconds_ = least_interval_seconds;
};

} // namespace lifebreak
