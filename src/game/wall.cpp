#include "game/wall.hpp"

namespace lifebreak {
namespace {

/// Hidden rows that are emptied after each generation, and so keep the torus's top and bottom apart.
constexpr std::int64_t moat_rows = 10;

} // namespace

Wall::Wall(const EngineFactory& make_engine, const Rule& rule, const Grid& cells)
    : size_{cells.size()}, world_{make_engine, {size_.width, size_.height + moat_rows}, rule} {
    add(cells);
}

bool Wall::evolve(std::int64_t first_column, std::int64_t column_count) {
    world_.step(1);
    const bool fell =
        column_count > 0 && census_of(world_.read({first_column, size_.height, column_count, 1})).population > 0;
    world_.fill({0, size_.height, size_.width, moat_rows}, Soup::empty());
    recount();
    return fell;
}

void Wall::set_rule(const Rule& rule) {
    world_.set_rule(rule);
    recount();
}

void Wall::add(const Grid& cells) {
    world_.write({}, cells, Blend::overlay);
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

} // namespace lifebreak
