#pragma once

#include "physics/collisions.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// The bricks of a paddle game: a small world whose sides wrap, and whose cells are lost past its top and bottom.
class Wall {
public:
    /// The cells that left at the bottom in one generation.
    struct Spill {
        std::uint64_t cells = 0;
        bool between_the_columns = false;
    };

    /// Its revisions come after `last_revision`, so that it cannot be taken for the wall that it replaces.
    Wall(const EngineFactory& make_engine, const Rule& rule, const Grid& cells, std::uint64_t last_revision = 0);

    [[nodiscard]] const Simulation& world() const { return world_; }
    [[nodiscard]] Grid cells() const { return world_.read(Rect::all_of(size_)); }
    /// Cells in any state but 0.
    [[nodiscard]] std::uint64_t population() const { return population_; }
    /// Changes whenever the cells may have changed.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Steps one generation.
    Spill evolve(std::int64_t first_column, std::int64_t column_count);
    void set_rule(const Rule& rule);
    void add(const Grid& cells, Blend blend = Blend::overlay);
    /// Tells the wall what the collisions did to it.
    void count_kills(Kills kills);

private:
    void recount();

    Size size_;
    Simulation world_;
    std::uint64_t population_ = 0;
    std::uint64_t revision_ = 0;
};

/// Works out what would become of a wall, apart from the real one.
class WallForecast {
public:
    WallForecast(const EngineFactory& make_engine, const Rule& rule, Size size);

    /// Those cells one generation later.
    [[nodiscard]] Grid after(const Grid& cells);

private:
    Simulation world_;
};

/// The cells in state 1, which are the ones that a ball can hit.
[[nodiscard]] Grid solid_cells(const Grid& cells);
[[nodiscard]] int count_solid(const Grid& cells);

} // namespace lifebreak
