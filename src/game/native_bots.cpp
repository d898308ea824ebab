#include "game/native_bots.hpp"

#include "game/front_bots.hpp"
#include "game/paddle_bots.hpp"
#include "patterns/library.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lifebreak {

std::span<const std::string_view> native_bot_names(Game game) {
    static constexpr auto names =
        std::to_array<std::string_view>({"still", "easy", "medium", "hard", "returner", "chainer"});
    return std::span{names}.first(game == Game::campaign ? 6 : has_paddles(game) || game == Game::front ? 4 : 0);
}

std::unique_ptr<Player> make_native_bot(std::string_view name, const MatchSettings& settings, int seat) {
    const auto names = native_bot_names(settings.game);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError(fmt::format("there is no built-in bot {} for {}; choose from {}", in_quotes(name),
                                     to_string(settings.game), fmt::join(names, ", ")));
    }
    const auto make = settings.game == Game::front ? make_front_bot : make_paddle_bot;
    return make(fmt::format("{}{}", builtin_prefix, name), found - names.begin(),
                SeededRandom{~settings.seed}.of(seat));
}

} // namespace lifebreak
