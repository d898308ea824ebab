#pragma once

#include "physics/collisions.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// The bricks of a paddle game: a small world whose sides wrap, and whose cells are lost past its top and bottom.
class Wall {
public:
    Wall(const EngineFactory& make_engine, const Rule& rule, const Grid& cells);

    [[nodiscard]] const Simulation& world() const { return world_; }
    [[nodiscard]] Grid cells() const { return world_.read(Rect::all_of(size_)); }
    /// Cells in any state but 0.
    [[nodiscard]] std::uint64_t population() const { return population_; }
    /// Changes whenever the cells may have changed.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Steps one generation. Returns whether a cell fell off the bottom between those columns.
    bool evolve(std::int64_t first_column, std::int64_t column_count);
    void set_rule(const Rule& rule);
    void add(const Grid& cells);
    /// Tells the wall what the collisions did to it.
    void count_kills(Kills kills);

private:
    void recount();

    Size size_;
    Simulation world_;
    std::uint64_t population_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace lifebreak
