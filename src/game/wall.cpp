#include "game/wall.hpp"

#include <bit>

namespace lifebreak {
namespace {

/// Hidden rows that are emptied after each generation, and so keep the torus's top and bottom apart.
constexpr std::int64_t moat_rows = 10;

} // namespace

Wall::Wall(const EngineFactory& make_engine, const Rule& rule, const Grid& cells, std::uint64_t last_revision)
    : size_{cells.size()}, world_{make_engine, {size_.width, size_.height + moat_rows}, rule}, revision_{
                                                                                                   last_revision} {
    add(cells);
}

Wall::Spill Wall::evolve(std::int64_t first_column, std::int64_t column_count) {
    world_.step(1);
    const bool fell =
        column_count > 0 && census_of(world_.read({first_column, size_.height, column_count, 1})).population > 0;
    const Spill spill{census_of(world_.read({0, size_.height, size_.width, moat_rows / 2})).population, fell};
    world_.fill({0, size_.height, size_.width, moat_rows}, Soup::empty());
    recount();
    return spill;
}

void Wall::set_rule(const Rule& rule) {
    world_.set_rule(rule);
    recount();
}

void Wall::add(const Grid& cells, Blend blend) {
    world_.write({}, cells, blend);
    recount();
}

void Wall::count_kills(Kills kills) {
    population_ -= kills[0] + kills[1];
    revision_ += kills == Kills{} ? 0 : 1;
}

void Wall::recount() {
    population_ = world_.census().population;
    ++revision_;
}

WallForecast::WallForecast(const EngineFactory& make_engine, const Rule& rule, Size size)
    : world_{make_engine, {size.width, size.height + moat_rows}, rule} {}

Grid WallForecast::after(const Grid& cells) {
    world_.write({}, cropped(cells, Rect::all_of(world_.size())));
    world_.step(1);
    return world_.read(Rect::all_of(cells.size()));
}

Grid solid_cells(const Grid& cells) {
    Grid solid{cells.size()};
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        for (std::int64_t word = 0; word < cells.words_per_row(); ++word) {
            Word bits = cells.row(y)[word];
            for (int plane = 1; plane < cells.planes(); ++plane) {
                bits &= ~cells.row(y, plane)[word];
            }
            solid.row(y)[word] = bits;
        }
    }
    return solid;
}

int count_solid(const Grid& cells) {
    const Grid solid = solid_cells(cells);
    int count = 0;
    for (const Word word : solid.words()) {
        count += std::popcount(word);
    }
    return count;
}

} // namespace lifebreak
