#include "arena/bot_process.hpp"

#include "support/embedded.hpp"

#include <lifebreak/error.hpp>

#include <system_error>

namespace lifebreak {

std::span<const EmbeddedFile> bot_runner_files();

platform::ChildProcess start_bot_process(const Bot& bot) {
    try {
        static const platform::ProgramImage runner{"lifebreak-bot", bot_runner_files().front().contents};
        if (bot.kind == Bot::Kind::program) {
            // The supervisor needs the chance to kill what the command started.
            return {runner,
                    {.arguments = bot.words.empty() ? std::vector{bot.text} : bot.words,
                     .inherits_environment = true,
                     .stops_gracefully = true}};
        }
        return {runner, {}};
    } catch (const std::system_error& error) {
        throw RunError("cannot start a bot's process: " + error.code().message());
    }
}

} // namespace lifebreak
