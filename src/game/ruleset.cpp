#include "game/ruleset.hpp"

#include <stdexcept>

namespace lifebreak {
namespace {

constexpr std::array original_powers{Power::multiball, Power::wide,  Power::slow,  Power::pierce,
                                     Power::laser,     Power::blast, Power::freeze};

/// Stopping the wall and shooting at it makes progress under any rule.
constexpr std::array wall_breakers{Power::freeze, Power::laser, Power::blast};

/// Nothing falls in `classic`, but its saved hashes cover these timers, which stay at zero.
constexpr Ruleset classic_ruleset{.hash_tag = 0, .hashed_powers = original_powers};

constexpr Ruleset living_ruleset{
    .hash_tag = 1,
    .hashed_powers = original_powers,
    .drops = {.powers = original_powers, .hits_per_capsule = 9, .most_falling = 3, .stalemate_help = wall_breakers}};

constexpr Ruleset duel_ruleset{.hash_tag = 2,
                               .hashed_powers = original_powers,
                               .drops = {.powers = original_powers, .hits_per_capsule = 9, .most_falling = 3}};

constexpr Ruleset swarm_ruleset{.hash_tag = 3};

constexpr Ruleset territory_ruleset{.hash_tag = 4};

/// Freezing the wall would stop its chains, so that never falls.
constexpr std::array campaign_powers{Power::multiball, Power::wide,  Power::slow,
                                     Power::pierce,    Power::laser, Power::blast};
constexpr std::array campaign_help{Power::laser, Power::blast};

constexpr Ruleset campaign_ruleset{
    .hash_tag = 5,
    .hashed_powers = campaign_powers,
    .drops = {.powers = campaign_powers, .hits_per_capsule = 14, .most_falling = 1, .stalemate_help = campaign_help}};

constexpr Ruleset front_ruleset{.hash_tag = 6};

} // namespace

std::optional<Power> DropTable::roll(SeededRandom random, int falling) const {
    if (powers.empty() || falling >= most_falling || random.between(1, hits_per_capsule) != 1) {
        return std::nullopt;
    }
    return powers[random.of(0).between(0, static_cast<int>(powers.size()) - 1)];
}

void Ruleset::add_timers(StateHash& hash, const PowerTimers& timers) const {
    for (const Power power : hashed_powers) {
        hash.add(timers[static_cast<std::size_t>(power)]);
    }
}

const Ruleset& ruleset_of(Game game) {
    switch (game) {
    case Game::classic:
        return classic_ruleset;
    case Game::living:
        return living_ruleset;
    case Game::duel:
        return duel_ruleset;
    case Game::swarm:
        return swarm_ruleset;
    case Game::territory:
        return territory_ruleset;
    case Game::campaign:
        return campaign_ruleset;
    case Game::front:
        return front_ruleset;
    }
    throw std::logic_error("a game has no ruleset");
}

} // namespace lifebreak
