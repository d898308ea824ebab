#include "game/front_match.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

Ball ball_of_front(Size world, std::uint32_t team, SeededRandom random) {
    const auto half = static_cast<int>(world.width / 2 * unit);
    const int x = random.of(0).between(0, half - 1);
    const Point velocity = point_in_ring(random.of(2), shared::front_least_speed, shared::front_most_speed);
    return {.x = team == 0 ? x : static_cast<int>(world.width * unit) - 1 - x,
            .y = random.of(1).between(0, static_cast<int>(world.height * unit) - 1),
            .vx = static_cast<int>(velocity.x),
            .vy = static_cast<int>(velocity.y),
            .traits = team};
}

} // namespace

int lure_input(Point cell, Size world) {
    return static_cast<int>(1 + std::clamp<std::int64_t>(cell.x, 0, world.width - 1) +
                            std::clamp<std::int64_t>(cell.y, 0, world.height - 1) * world.width);
}

int lure_spread(Size world) {
    return static_cast<int>(std::min(world.width, world.height) * 3 / 20);
}

Front front_of(const MatchSettings& settings) {
    // The border moves at the same pace with any number of balls: a few take large bites, and a crowd bites seldom.
    // All together they have the strength of one ball for every nine cells, each taking a cell with every bounce.
    const std::int64_t strength = settings.size.area() / 9;
    const auto strength_with = [&](std::int64_t radius) { return (2 * radius + 1) * (radius + 1) * settings.balls; };
    constexpr int largest_bite = 12;
    int radius = 0;
    while (radius < largest_bite && 5 * strength_with(radius) < 4 * strength) {
        ++radius;
    }
    return {.columns = static_cast<int>(settings.size.width),
            .rows = static_cast<int>(settings.size.height),
            .bite_radius = radius,
            .bite_chance = static_cast<std::uint32_t>(std::clamp<std::int64_t>(
                strength * shared::front_certainty / strength_with(radius), 1, shared::front_certainty))};
}

FrontMatch::FrontMatch(const MatchSettings& settings, const MatchBackend& backend)
    : CrowdMatch{settings, backend,
                 [&](std::uint32_t team, SeededRandom random) { return ball_of_front(settings.size, team, random); }} {
    world_.fill({0, 0, settings.size.width / 2, settings.size.height}, Soup{1, 0});
    count_land();
}

std::optional<Ending> FrontMatch::advance(const Inputs& inputs) {
    const Size size = world_.size();
    for (const int team : {0, 1}) {
        const std::int64_t cell = std::int64_t{inputs.at(team)} - 1;
        lures_.at(team) = cell < 0 || cell >= size.area()
                              ? shared::Lure{}
                              : shared::Lure{static_cast<int>(cell % size.width), static_cast<int>(cell / size.width),
                                             lure_spread(size)};
    }
    Front front = front_of(settings());
    front.lure_of_team_0 = lures_[0];
    front.lure_of_team_1 = lures_[1];
    front.random_bits = SeededRandom{settings().seed}.of(ticks()).bits();
    if (finish_tick(collisions_->tick(front))) {
        count_land();
    }
    const bool decided = 100 * std::max(scores_[0], scores_[1]) >= winning_land_percent * (scores_[0] + scores_[1]);
    return decided ? std::optional{Ending{"land", leader()}} : std::nullopt;
}

void FrontMatch::change_rule(const Rule& rule) {
    check_front_rule(rule);
    world_.set_rule(rule);
}

void FrontMatch::count_land() {
    scores_[0] = world_.headcount().population;
    scores_[1] = world_.size().area() - scores_[0];
}

} // namespace lifebreak
