#pragma once

namespace lifebreak {

/// Whether an engine leaves out the regions of a bounded world that are empty, still or of period 2.
enum class Skipping {
    when_it_pays,
    /// Every cell is stepped, where the surface allows it.
    never,
    /// However much of the world is active, which only a test wants.
    always,
};

} // namespace lifebreak
