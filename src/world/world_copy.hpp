#pragma once

#include "world/simulation.hpp"

#include <span>

namespace lifebreak {

/// Some regions of a world, with everything about it that is not cells.
class WorldCopy {
public:
    WorldCopy(const Simulation& world, std::span<const Rect> regions);

    /// What the cells of such a copy would take.
    [[nodiscard]] static std::uint64_t cell_bytes(const Simulation& world, std::span<const Rect> regions);
    /// The memory that this copy takes, with its bookkeeping.
    [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

    /// A new world with these cells in it.
    [[nodiscard]] Simulation to_world(const EngineFactory& make_engine) const;
    /// `make_engine` is needed if the world has changed its space.
    void restore(Simulation& world, const EngineFactory& make_engine) const;
    /// The same under another rule.
    void restore(Simulation& world, const EngineFactory& make_engine, const Rule& rule) const;

private:
    struct Patch {
        Point corner;
        Grid cells;
    };

    Space space_;
    Rule rule_;
    std::uint64_t generation_;
    std::vector<std::string> comments_;
    std::vector<Patch> patches_;
    std::uint64_t bytes_;
};

} // namespace lifebreak
