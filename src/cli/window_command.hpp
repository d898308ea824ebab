#pragma once

#include "cli/options.hpp"

#include <memory>

namespace lifebreak {

/// The fields of WindowOptions, in a header that a build without the window has too.
struct WindowRequest : WorldOptions {
    std::optional<Size> size;
    bool paused = false;
    std::optional<std::string> play;
    std::optional<std::string> replay;
    bool from_desktop = false;
    bool seed_given = false;
};

/// Throws a RunError in a build without the window.
void open_window(const WindowRequest& request);

/// Gives the program itself the window's options, and opens the window when there is no subcommand.
void add_window_command(CLI::App& app,
                        const std::shared_ptr<WindowRequest>& request = std::make_shared<WindowRequest>());

} // namespace lifebreak
