#pragma once

#include "game/game.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lifebreak {

/// A bot that is ready to be started, any number of times. Changing its file afterwards does not change it.
struct Bot {
    enum class Kind {
        script,  ///< `text` is JavaScript
        program, ///< `text` is a shell command
        native,  ///< `text` names one of the paddle games' own opponents
    };

    Kind kind = Kind::script;
    /// One line, with nothing in it that could command a terminal.
    std::string name;
    std::string text;
    /// Empty unless it came from a file. For an exec: bot, the last file that its command names.
    std::string file;
};

/// Loads FILE.js, builtin:NAME, node:FILE.js or exec:COMMAND. Throws an InputError if there is no such bot; what is
/// wrong inside one shows when it plays.
[[nodiscard]] Bot load_bot(Game game, const std::string& spec);

/// Loads several bots, where a folder stands for its .js files. No two get the same name.
[[nodiscard]] std::vector<Bot> load_bots(Game game, const std::vector<std::string>& specs);

/// The game's built-in bots, each as builtin:NAME.
[[nodiscard]] std::vector<std::string> builtin_bots(Game game);

/// The bot that takes any seat that is left empty.
[[nodiscard]] std::string default_bot(Game game);

/// Whether a file's name marks it as a script.
[[nodiscard]] bool is_bot_file(const std::string& path);
/// Whether it begins with exec: or node:.
[[nodiscard]] bool is_program_bot(const std::string& spec);
/// Whether it names a script or a program.
[[nodiscard]] bool names_a_bot(const std::string& spec);

} // namespace lifebreak
