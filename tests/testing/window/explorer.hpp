#pragma once

#include "cpu/reference_engine.hpp"
#include "patterns/open_world.hpp"
#include "testing/window/test_window.hpp"

#include <gmock/gmock.h>

namespace lifebreak {

/// Once the paused explorer has done and counted everything that it was asked for.
inline Report at_rest(const TestWindow& window) {
    window.report();
    return window.wait_until("the world to be at rest", [](const Report& report) {
        return report["counted"] == "yes" && report["busy"] == "no" && report["running"] == "no";
    });
}

/// The middle of a cell, counted as files count, while the camera rests on the world's origin.
inline Point pixel_of(const Report& report, Point cell) {
    const Point middle = middle_of(*report.control("View"));
    const auto zoom = static_cast<std::int64_t>(report.number("zoom"));
    return {middle.x + cell.x * zoom + zoom / 2, middle.y + cell.y * zoom + zoom / 2};
}

inline Simulation reference_world(const WorldRequest& request) {
    return open_world(request, make_reference_engine).simulation;
}

inline std::string hash_of(const Simulation& world) {
    return hash_text(world.census().hash);
}

} // namespace lifebreak
