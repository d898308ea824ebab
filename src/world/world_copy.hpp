#pragma once

#include "world/quad_tree.hpp"
#include "world/simulation.hpp"

#include <optional>
#include <span>

namespace lifebreak {

/// Gives the world that rule, on a new engine if its own refuses. If it throws, nothing has changed.
void change_rule(Simulation& world, const Rule& rule, const EngineFactory& make_engine);

/// A world or some regions of it, with everything about it that is not cells.
class WorldCopy {
public:
    explicit WorldCopy(const Simulation& world);
    WorldCopy(const Simulation& world, std::span<const Rect> regions);

    /// What the cells of such a copy would take; only roughly, for the whole of an unbounded world.
    [[nodiscard]] static std::uint64_t cell_bytes(const Simulation& world);
    [[nodiscard]] static std::uint64_t cell_bytes(const Simulation& world, std::span<const Rect> regions);
    /// The memory that this copy takes, with its bookkeeping.
    [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

    [[nodiscard]] Space space() const { return space_; }
    /// A new world with these cells in it.
    [[nodiscard]] Simulation to_world(const EngineFactory& make_engine) const;
    /// `make_engine` is needed if the world has changed its space or its rule. If a whole unbounded world throws
    /// Outgrown, nothing has changed.
    void restore(Simulation& world, const EngineFactory& make_engine) const;
    /// The same under another rule.
    void restore(Simulation& world, const EngineFactory& make_engine, const Rule& rule) const;

private:
    struct Patch {
        Point corner;
        Grid cells;
    };

    void write_into(Simulation& world) const;

    Space space_;
    Rule rule_;
    std::uint64_t generation_;
    std::vector<std::string> comments_;
    std::vector<Patch> patches_;
    /// The whole of an unbounded world, which then has no patches.
    std::optional<QuadTree> tree_;
    std::uint64_t bytes_;
};

} // namespace lifebreak
