#include "cli/window_command.hpp"

#include "cli/options.hpp"
#include "game/game.hpp"
#include "platform/desktop/desktop.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <random>

#if LIFEBREAK_WINDOW
#include "ui/app/window.hpp"
#endif

namespace lifebreak {
namespace {

Size parse_window_size(const std::string& text) {
    constexpr std::int64_t largest_side = 16384;
    try {
        if (const Size size = parse_size(text); std::max(size.width, size.height) <= largest_side) {
            return size;
        }
    } catch (const InputError&) {
        // Its message is about worlds.
    }
    throw InputError(fmt::format("bad --window {}: expected a width and a height from 1 to {}, as in 1280x720",
                                 in_quotes(text), largest_side));
}

} // namespace

void open_window([[maybe_unused]] const WindowRequest& request) {
#if LIFEBREAK_WINDOW
    platform::become_desktop_program();
    // A fresh seed is kept short, so that it can be read off the window and typed again.
    const std::uint64_t game_seed = request.seed_given ? request.world.seed : std::random_device{}() % 1'000'000;
    run_window({request.world,
                request.engine,
                request.size,
                request.paused,
                request.play,
                request.replay,
                game_seed,
                {},
                request.from_desktop});
#else
    throw RunError("this build has no window. `lifebreak --help` lists the commands that need none.");
#endif
}

void add_window_command(CLI::App& app, const std::shared_ptr<WindowRequest>& request) {
    add_file_option(app, request->world);
    add_world_options(app, *request);
    add_text_option(app, "--window", "WxH", "The window's size in pixels",
                    [request](const std::string& text) { request->size = parse_window_size(text); });
    add_text_option(app, "--play", "GAME", fmt::format("Begin with {}", game_list), [request](const std::string& name) {
        static_cast<void>(parse_game(name));
        request->play = name;
    });
    app.add_flag("--paused", request->paused, "Open the window with the world at rest");
    app.add_flag("--from-desktop", request->from_desktop, "Name a bad FILE in the window, as a file manager needs");
    app.callback([&app, request] {
        if (app.get_subcommands().empty()) {
            request->seed_given = app.count("--seed") > 0;
            open_window(*request);
        }
    });
    // Otherwise an option before a subcommand would be taken for the window and silently dropped.
    app.parse_complete_callback([&app] {
        const auto chosen = app.get_subcommands();
        if (!chosen.empty() && !app.parse_order().empty()) {
            throw InputError(fmt::format("{} must come after `{}`", app.parse_order().front()->get_name(),
                                         chosen.front()->get_name()));
        }
    });
}

} // namespace lifebreak
