#include "bouts.hpp"

#include "cpu/reference_engine.hpp"

namespace lifebreak {

Bot script_bot(std::string text, const std::string& name) {
    return {.kind = Bot::Kind::script, .name = name, .sources = {{name, std::move(text)}}};
}

Bot program_bot(std::string command) {
    return {Bot::Kind::program, "test.sh", std::move(command)};
}

Bot walker_that(const std::string& action) {
    return script_bot(
        "var n = 0, kept = [];\n"
        "onmessage = function (event) { n++;\n" +
        action +
        "\npostMessage({id: event.data.id, direction: ['up', 'down', 'left', 'right'][Math.random() * 4 | 0]});};");
}

std::string as_utf16(std::string_view text) {
    std::string bytes = "\xff\xfe";
    for (const char letter : text) {
        bytes += {letter, '\0'};
    }
    return bytes;
}

Bout play_bout(const Bot& bot, std::uint64_t ticks, Game game, std::uint64_t seed) {
    MatchSettings settings = default_settings(game);
    settings.seed = seed;
    settings.tick_limit = ticks;
    const auto monitor = std::make_shared<BotMonitor>();
    Players players;
    players.push_back(make_player(bot, settings, 0, monitor));
    if (seat_count(game) == 2) {
        players.push_back(make_player(load_bot(game, default_bot(game)), settings, 1));
    }
    const auto match = start_match(settings, MatchBackend{make_reference_engine});
    play_to_end(*match, players);
    return {replay_of(*match, players), monitor};
}

} // namespace lifebreak
