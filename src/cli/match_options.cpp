#include "cli/match_options.hpp"

#include "cli/output.hpp"
#include "game/match_json.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

void apply_rule(const std::string& text, MatchSettings& settings) {
    const RuleText parsed = parse_rule_text(text);
    (settings.game == Game::living ? settings.level.rule : settings.rule) = parsed.rule;
    if (const auto& torus = parsed.topology) {
        settings.size = {torus->width > 0 ? torus->width : settings.size.width,
                         torus->height > 0 ? torus->height : settings.size.height};
        if (!torus->warning.empty()) {
            print_warnings({torus->warning});
        }
    }
}

} // namespace

void add_match_options(CLI::App& command, MatchOptions& options) {
    add_text_option(command, "--level", "NAME|FILE", "For living: a level's name or number, or any pattern file",
                    [&](const std::string& level) { options.level = level; });
    add_count_option(
        command, "--balls", "For swarm (default: 100000)", [&](auto count) { options.balls = static_cast<int>(count); },
        1, max_balls);
    add_count_option(command, "--ticks", "End the match after this many sixtieths of a second",
                     [&](auto count) { options.ticks = count; });
}

MatchSettings settings_for(Game game, const MatchOptions& options) {
    const auto applies = [&](std::string_view name, const auto& option, bool used) {
        if (option && !used) {
            print_warnings({fmt::format("{} has no effect on {}", name, to_string(game))});
        }
        return option && used;
    };
    const bool has_soup = game == Game::duel || game == Game::swarm;
    const WorldRequest& world = options.world;
    MatchSettings settings = default_settings(game);
    settings.seed = world.seed;
    settings.tick_limit = options.ticks.value_or(settings.tick_limit);
    if (applies("--level", options.level, game == Game::living)) {
        settings.level = load_level(*options.level);
    }
    if (applies("--rule", world.rule, has_soup || game == Game::living)) {
        apply_rule(*world.rule, settings);
    }
    if (applies("--soup", world.soup, has_soup)) {
        settings.density = *world.soup;
    }
    if (applies("--size", world.size, game == Game::swarm)) {
        settings.size = *world.size;
    }
    if (applies("--balls", options.balls, game == Game::swarm)) {
        settings.balls = *options.balls;
    }
    check_settings(settings);
    return settings;
}

void print_match_result(const MatchResult& result, double seconds, bool json) {
    if (json) {
        print_json(result_json(result));
        return;
    }
    const auto ticks = static_cast<double>(result.ticks);
    Table rows{{"game", std::string{to_string(result.game)}},
               {"seed", std::to_string(result.seed)},
               {"ticks", fmt::format("{} ({:.1f} s of play, worked out at {:.0f} ticks a second)",
                                     with_commas(result.ticks), ticks / ticks_per_second, ticks / seconds)},
               {"end", result.end},
               {"winner", result.winner ? "seat " + std::to_string(*result.winner) : "none"},
               {"hash", hash_text(result.hash)}};
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        const PlayerResult& player = result.players[seat];
        const std::optional<int>& lives = player.standing.lives;
        rows.push_back({"seat " + std::to_string(seat),
                        fmt::format("{}: score {}{}{}", player.name, with_commas(player.standing.score),
                                    lives ? fmt::format(", lives {}", *lives) : "",
                                    player.fault ? ", fault: " + *player.fault : "")});
    }
    print_result(aligned(rows));
}

} // namespace lifebreak
