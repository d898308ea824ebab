#include "arena/tournament.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

constexpr std::size_t largest_default_round_robin = 16;
/// Each game's result stays in memory, at a few hundred bytes.
constexpr std::uint64_t max_tournament_games = 1'000'000;

int default_rounds(PairingSystem system, std::size_t bots) {
    // Either way a bot plays about twenty games.
    return static_cast<int>(system == PairingSystem::swiss ? std::bit_width(bots - 1) : (bots + 8) / (bots - 1));
}

/// Reaching the goal counts first, and then how soon. Short of it, the score and then the lives left.
auto solo_merit(const MatchResult& result) {
    const Standing& standing = result.players.front().standing;
    const bool won = result.winner.has_value();
    return std::tuple{won, won ? ~result.ticks : 0, standing.score, standing.lives};
}

void count_verdict(BotStanding& standing, int points) {
    ++(points == 2 ? standing.wins : points == 1 ? standing.draws : standing.losses);
}

void count_game(BotStanding& standing, std::uint64_t number, const PlayerResult& player) {
    ++standing.games;
    standing.mean_score += (static_cast<double>(player.standing.score) - standing.mean_score) / standing.games;
    if (player.fault && standing.faults++ == 0) {
        standing.first_fault = player.fault;
        standing.first_fault_game = number;
    }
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

std::uint64_t Tournament::games_per_round() const {
    return system == PairingSystem::swiss ? bots.size() / 2 * 2 : bots.size() * (bots.size() - 1);
}

std::vector<std::string> Tournament::names() const {
    std::vector<std::string> names(bots.size());
    std::ranges::transform(bots, names.begin(), &Bot::name);
    return names;
}

Tournament plan_tournament(MatchSettings settings, std::vector<Bot> bots, std::optional<PairingSystem> system,
                           std::optional<int> rounds) {
    if (bots.size() < 2) {
        throw InputError("a tournament needs at least two bots; add one such as " + default_bot(settings.game));
    }
    Tournament tournament{std::move(settings), std::move(bots)};
    const bool many = tournament.bots.size() > largest_default_round_robin;
    tournament.system = system.value_or(many ? PairingSystem::swiss : PairingSystem::round_robin);
    tournament.rounds = rounds.value_or(default_rounds(tournament.system, tournament.bots.size()));
    if (tournament.game_count() > max_tournament_games) {
        throw InputError(fmt::format("that would be {} games, and a tournament has at most {}; play fewer rounds",
                                     with_commas(tournament.game_count()), with_commas(max_tournament_games)));
    }
    return tournament;
}

std::optional<Verdict> verdict_of(const GameRecords& games, std::uint64_t number) {
    const GameRecord& game = games.at(number);
    if (game.bots.size() == 2) {
        const std::optional<int>& winner = game.result.winner;
        return Verdict{{game.bots[0], game.bots[1]}, winner ? 2 - 2 * *winner : 1};
    }
    const auto before = games.find(number - 1);
    if (number % 2 == 1 || before == games.end()) {
        return std::nullopt;
    }
    const auto first = solo_merit(before->second.result);
    const auto second = solo_merit(game.result);
    return Verdict{{before->second.bots[0], game.bots[0]}, first > second ? 2 : first == second ? 1 : 0};
}

std::vector<BotStanding> standings_of(const std::vector<std::string>& names, const GameRecords& games) {
    std::vector<BotStanding> standings(names.size());
    std::vector<Verdict> verdicts;
    for (const auto& [number, game] : games) {
        for (std::size_t seat = 0; seat < game.bots.size(); ++seat) {
            count_game(standings.at(game.bots[seat]), number, game.result.players.at(seat));
        }
        if (const std::optional<Verdict> verdict = verdict_of(games, number)) {
            verdicts.push_back(*verdict);
            count_verdict(standings[verdict->bots.first], verdict->points);
            count_verdict(standings[verdict->bots.second], 2 - verdict->points);
        }
    }
    const std::vector<Rating> ratings = rate(static_cast<int>(names.size()), verdicts);
    for (int bot = 0; bot < std::ssize(names); ++bot) {
        standings[bot].bot = bot;
        standings[bot].name = names[bot];
        // To a tenth, so that the last bits of a machine's exp() decide no tie.
        standings[bot].rating = {std::round(10 * ratings[bot].value) / 10, std::round(10 * ratings[bot].error) / 10};
    }
    std::ranges::stable_sort(standings, std::greater{}, [](const BotStanding& one) {
        return std::pair{one.rating.value, one.mean_score};
    });
    return standings;
}

} // namespace lifebreak
