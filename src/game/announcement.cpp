#include "game/announcement.hpp"

#include "game/front_match.hpp"
#include "patterns/library.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace lifebreak {
namespace {

Announcement announcement_for_one(const Ending& ending, const PlayerResult& player) {
    const std::string name = display_name(player);
    const std::string where = player.standing.level ? fmt::format(" on level {}", *player.standing.level) : "";
    const std::string points = fmt::format("with a score of {}", with_commas(player.standing.score));
    if (!ending.winner) {
        return {"Game over", fmt::format("{} ran out of {}{}, {}", name, ending.reason == "lives" ? "lives" : "time",
                                         where, points)};
    }
    return {
        name + " wins",
        fmt::format("{}{}, {}", ending.reason == "cleared" ? "Cleared the wall" : "Reached the goal", where, points)};
}

std::string reason_for_two(Game game, const Ending& ending, const std::vector<PlayerResult>& players) {
    const int first = ending.winner.value_or(0);
    const Standing& ahead = players.at(first).standing;
    const Standing& behind = players.at(1 - first).standing;
    const std::string scores = fmt::format("{} to {}", with_commas(ahead.score), with_commas(behind.score));
    const std::string_view when = ending.reason == "ticks" ? " when time ran out" : "";
    if (!ending.winner) {
        return fmt::format("Level at {}{}", scores, when);
    }
    if (ending.reason == "land") {
        return fmt::format("Took {}% of the land", winning_land_percent);
    }
    if (game == Game::front) {
        return fmt::format("Held more land{}, {}% to {}%", when, percent_held(players, first),
                           percent_held(players, 1 - first));
    }
    if (ahead.lives != behind.lives) {
        return ending.reason == "lives"
                   ? display_name(players.at(1 - first)) + " ran out of lives"
                   : fmt::format("Had more lives{}, {} to {}", when, ahead.lives.value_or(0), behind.lives.value_or(0));
    }
    return fmt::format("{} more cells{}, {}", game == Game::territory ? "Claimed" : "Destroyed", when, scores);
}

} // namespace

Announcement announcement_of(Game game, const Ending& ending, const std::vector<PlayerResult>& players) {
    if (ending.reason == "stopped") {
        return {"Unfinished", "The match was stopped here"};
    }
    if (players.size() == 1) {
        return announcement_for_one(ending, players[0]);
    }
    return {ending.winner ? display_name(players.at(*ending.winner)) + " wins" : "A draw",
            reason_for_two(game, ending, players)};
}

std::string display_name(const PlayerResult& player) {
    if (player.name.starts_with(builtin_prefix)) {
        return capitalised(player.name.substr(builtin_prefix.size())) + " bot";
    }
    return player.name == "team 1" ? "West" : player.name == "team 2" ? "East" : on_one_line(player.name);
}

int percent_held(const std::vector<PlayerResult>& players, int side) {
    const auto score = [&](int of) { return static_cast<double>(players.at(of).standing.score); };
    return static_cast<int>(std::lround(100 * score(side) / std::max(score(0) + score(1), 1.0)));
}

} // namespace lifebreak
