#include "arena/tournament.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

constexpr std::size_t largest_default_round_robin = 16;

int default_rounds(PairingSystem system, std::size_t bots) {
    // Either way a bot plays about twenty games.
    return static_cast<int>(system == PairingSystem::swiss ? std::bit_width(bots - 1) : (bots + 8) / (bots - 1));
}

} // namespace

std::string_view to_string(PairingSystem system) {
    return system == PairingSystem::swiss ? "swiss" : "round-robin";
}

PairingSystem parse_pairing_system(std::string_view name) {
    for (const PairingSystem system : {PairingSystem::round_robin, PairingSystem::swiss}) {
        if (lower_case(name) == to_string(system)) {
            return system;
        }
    }
    throw InputError("there is no pairing system " + in_quotes(name) + "; choose round-robin or swiss");
}

std::vector<std::string> Tournament::names() const {
    std::vector<std::string> names(bots.size());
    std::ranges::transform(bots, names.begin(), &Bot::name);
    return names;
}

Tournament plan_tournament(MatchSettings settings, Entries entries, const TournamentOptions& options) {
    if (entries.bots.size() < 2) {
        throw InputError("a tournament needs at least two bots; add one such as " + default_bot(settings.game));
    }
    Tournament tournament{std::move(settings), std::move(entries.bots), std::move(entries.skipped)};
    const bool many = tournament.bots.size() > largest_default_round_robin;
    tournament.system = options.system.value_or(many ? PairingSystem::swiss : PairingSystem::round_robin);
    tournament.rounds = options.rounds.value_or(default_rounds(tournament.system, tournament.bots.size()));
    tournament.max_error = options.max_error;
    if (tournament.game_count() > max_tournament_games) {
        throw InputError(fmt::format("that would be {} games, and a tournament has at most {}; play fewer rounds",
                                     with_commas(tournament.game_count()), with_commas(max_tournament_games)));
    }
    return tournament;
}

std::string error_warning(const std::vector<BotStanding>& standings, std::optional<int> max_error) {
    std::vector<std::string> names;
    bool reachable = false;
    for (const BotStanding& bot : standings) {
        if (max_error && bot.rating.error > *max_error) {
            names.push_back(bot.name);
            reachable = reachable || is_within_reach(*max_error, bot.rating.error, bot.total());
        }
    }
    if (names.empty()) {
        return "";
    }
    return reachable ? fmt::format("Not every error is down to {} yet.", *max_error)
                     : fmt::format("The error stays above {} for {}: games that are nearly all won or lost say little "
                                   "about a rating.",
                                   *max_error, fmt::join(names, ", "));
}

} // namespace lifebreak
