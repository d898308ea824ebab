#include "game/swarm_match.hpp"

#include "game/seeded_random.hpp"
#include "support/memory.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

constexpr int swarm_ticks_per_generation = 4;

/// Evenly spread between two circles around the origin.
Point point_in_ring(SeededRandom random, int inner_radius, int outer_radius) {
    const auto square = [](std::int64_t value) { return value * value; };
    for (std::uint64_t attempt = 0;; attempt += 2) {
        const Point point{random.of(attempt).between(-outer_radius, outer_radius),
                          random.of(attempt + 1).between(-outer_radius, outer_radius)};
        const std::int64_t distance = square(point.x) + square(point.y);
        if (distance >= square(inner_radius) && distance <= square(outer_radius)) {
            return point;
        }
    }
}

/// Each team starts as a disc in its half of the world, and bursts outwards.
std::vector<Ball> starting_swarm(const MatchSettings& settings) {
    require_host_memory("the swarm", settings.balls * sizeof(Ball));
    const Size field{settings.size.width * unit, settings.size.height * unit};
    const auto radius = static_cast<int>(std::min(field.width / 6, field.height / 3));
    std::vector<Ball> balls(settings.balls);
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        const SeededRandom random = SeededRandom{settings.seed}.of(0).of(index);
        const std::uint32_t team = index % 2;
        const Point place = point_in_ring(random.of(0), 0, radius);
        const Point velocity = point_in_ring(random.of(1), unit / 2, unit);
        balls[index] = {.x = static_cast<int>(field.width * (1 + 2 * team) / 4 + place.x),
                        .y = static_cast<int>(field.height / 2 + place.y),
                        .vx = static_cast<int>(velocity.x),
                        .vy = static_cast<int>(velocity.y),
                        .traits = team};
    }
    return balls;
}

} // namespace

SwarmMatch::SwarmMatch(const MatchSettings& settings, const MatchBackend& backend)
    : Match{settings, ruleset_of(settings.game)}, world_{backend.make_swarm_engine, settings.size, settings.rule},
      collisions_{make_collisions(world_.engine())} {
    world_.fill(Rect::all_of(settings.size), Soup{settings.density, settings.seed});
    collisions_->set_balls(starting_swarm(settings));
}

std::optional<Ending> SwarmMatch::advance(const Inputs& /*inputs*/) {
    const Court court =
        shared::torus_court(static_cast<int>(world_.size().width), static_cast<int>(world_.size().height),
                            SeededRandom{settings().seed}.of(ticks()).bits());
    const Kills kills = collisions_->tick(court, {});
    scores_[0] += kills[0];
    scores_[1] += kills[1];
    if (ticks() % swarm_ticks_per_generation == 0) {
        world_.step(1);
    }
    // Counting visits every cell, so it is done rarely, and only when the world may be empty.
    if (ticks() % ticks_per_second == 0 && kills == Kills{} && world_.census().population == 0) {
        return Ending{"cleared", leader()};
    }
    return std::nullopt;
}

void SwarmMatch::add_state(StateHash& hash) const {
    hash.add_world(world_);
    hash.add_balls(collisions_->balls());
}

} // namespace lifebreak
