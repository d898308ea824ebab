#include "game/settings.hpp"

#include "game/territory_match.hpp"
#include "physics/collisions.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

void check_classic(const ClassicSettings& classic) {
    for (const ClassicSetting& setting : classic_settings) {
        check_range(setting.name, classic.*setting.value, setting.least, setting.most);
    }
    const int width = field_width - 2 * classic.margin - (classic.columns - 1) * classic.brick_gap;
    if (width < 2 * classic.columns) {
        throw InputError(fmt::format("{} columns of bricks, {} apart, do not fit between the margins", classic.columns,
                                     classic.brick_gap));
    }
    // The ball is served from below the bricks.
    constexpr int lowest_brick_edge = 440;
    if (classic.margin + classic.rows * (classic.brick_height + classic.brick_gap) - classic.brick_gap >
        lowest_brick_edge) {
        throw InputError(fmt::format("{} rows of bricks, {} high and {} apart, come too close to the paddle",
                                     classic.rows, classic.brick_height, classic.brick_gap));
    }
}

} // namespace

MatchSettings default_settings(Game game) {
    constexpr std::uint64_t minute = 60 * ticks_per_second;
    MatchSettings settings{.game = game, .tick_limit = 30 * minute};
    if (game == Game::living) {
        settings.level = built_in_levels().front();
    } else if (game == Game::duel) {
        settings.tick_limit = 5 * minute;
    } else if (game == Game::swarm) {
        settings.tick_limit = minute;
        settings.density = 0.5;
    } else if (game == Game::territory) {
        settings.tick_limit = territory_rounds;
    }
    return settings;
}

void check_settings(const MatchSettings& settings) {
    static_cast<void>(Soup{settings.density, settings.seed});
    if (settings.game == Game::classic) {
        check_classic(settings.classic);
    } else if (settings.game == Game::swarm) {
        // Positions are 256ths of a cell in 31 bits.
        constexpr std::int64_t longest_side = 8'000'000;
        check_range("the swarm's width", settings.size.width, 2, longest_side);
        check_range("the swarm's height", settings.size.height, 2, longest_side);
        check_range("the number of balls", settings.balls, 1, max_balls);
    }
}

void check_range(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) {
    if (value < least || value > most) {
        throw InputError(fmt::format("{} is {}, but must be from {} to {}", name, value, least, most));
    }
}

} // namespace lifebreak
