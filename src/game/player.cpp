#include "game/player.hpp"

namespace lifebreak {

void play_tick(Match& match, const Players& players) {
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        players[seat]->look(match, static_cast<int>(seat));
    }
    Inputs inputs{};
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        inputs.at(seat) = players[seat]->input();
    }
    match.tick(inputs);
}

void play_to_end(Match& match, const Players& players) {
    while (!match.ending()) {
        play_tick(match, players);
    }
}

std::vector<PlayerResult> player_results(const Match& match, const Players& players) {
    std::vector<PlayerResult> results;
    for (int side = 0; side < side_count(match.settings().game); ++side) {
        const Player* player = side < std::ssize(players) ? players[side].get() : nullptr;
        results.push_back({.name = player != nullptr ? player->name() : "team " + std::to_string(side + 1),
                           .standing = match.standing(side),
                           .fault = player != nullptr ? player->fault() : std::nullopt,
                           .notes = player != nullptr ? player->notes(match, side) : BotNotes{}});
    }
    return results;
}

MatchResult result_of(const Match& match, const Players& players) {
    const Ending ending = match.ending().value_or(Ending{.reason = "stopped"});
    return {.game = match.settings().game,
            .seed = match.settings().seed,
            .ticks = match.ticks(),
            .end = ending.reason,
            .winner = ending.winner,
            .hash = match.hash(),
            .players = player_results(match, players)};
}

} // namespace lifebreak
