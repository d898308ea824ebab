#include "arena/bot.hpp"

#include "bot_runner/limits.hpp"
#include "files/source.hpp"
#include "game/paddle_bots.hpp"
#include "patterns/library.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"
#include "json/fields.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view exec_prefix = "exec:";
constexpr std::string_view node_prefix = "node:";

std::vector<Bot> every_builtin_bot(Game game) {
    std::vector<Bot> bots;
    const auto add = [&](Bot::Kind kind, std::string_view name, std::string_view text) {
        bots.push_back({kind, fmt::format("{}{}", builtin_prefix, name), std::string{text}});
    };
    if (has_paddles(game)) {
        for (const std::string_view name : paddle_bot_names) {
            add(Bot::Kind::native, name, name);
        }
    }
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with(has_paddles(game) ? "assets/bots/paddle/" : "assets/bots/territory/")) {
            add(Bot::Kind::script, fs::path{file.path}.stem().string(), file.contents);
        }
    }
    return bots;
}

Bot load_builtin_bot(Game game, const std::string& spec) {
    for (Bot& bot : every_builtin_bot(game)) {
        if (bot.name == lower_case(spec)) {
            return std::move(bot);
        }
    }
    throw InputError(fmt::format("there is no bot {} for {}; choose from {}", in_quotes(spec), to_string(game),
                                 fmt::join(builtin_bots(game), ", ")));
}

std::string as_shell_word(std::string_view text) {
    return fmt::format("'{}'", fmt::join(split(text, '\''), R"('\'')"));
}

Bot load_node_bot(const std::string& path) {
    // A missing file is named now rather than in the bot's log.
    static_cast<void>(Source::open(path));
    return {Bot::Kind::program, on_one_line(fmt::format("{}{}", node_prefix, fs::path{path}.filename().string())),
            fmt::format("exec node -e {} -- {}", as_shell_word(embedded_file("assets/bots/exec/node-worker.cjs")),
                        as_shell_word(path)),
            path};
}

Bot load_program(const std::string& spec) {
    const std::string command{trimmed(std::string_view{spec}.substr(exec_prefix.size()))};
    if (command.empty()) {
        throw InputError("exec: needs a command, as in \"exec:python3 bot.py\" with the quotes");
    }
    Bot bot{Bot::Kind::program, on_one_line(spec), command};
    for (const std::string_view word : split(command, ' ')) {
        if (std::error_code unknown; fs::is_regular_file(word, unknown)) {
            bot.file = word;
        }
    }
    return bot;
}

Bot load_script(const std::string& path) {
    const std::map<std::string, std::string_view> interpreters{{".py", "python3"}, {".rb", "ruby"}, {".sh", "bash"}};
    if (const auto other = interpreters.find(lower_case(fs::path{path}.extension().string()));
        other != interpreters.end()) {
        throw InputError(
            fmt::format("{0} is not JavaScript; name it as \"exec:{1} {0}\"", on_one_line(path), other->second));
    }
    const std::string text = Source::open(path)->read_all("a bot", max_script_bytes);
    // As in a browser, a byte that is not UTF-8, such as a Latin-1 letter in a comment, becomes U+FFFD.
    return {Bot::Kind::script, on_one_line(fs::path{path}.filename().string()),
            ParsedJson::parse(json_line(text)).get<std::string>(), path};
}

std::vector<std::string> bot_files_in(const std::string& folder) {
    std::vector<std::string> files;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, failure}) {
        // Editors and macOS leave hidden files that end in .js too.
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (std::error_code unknown; !hidden && is_bot_file(entry.path()) && !entry.is_directory(unknown)) {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        throw InputError(fmt::format("{}: {}", folder, failure ? failure.message() : "this folder has no .js files"));
    }
    std::ranges::sort(files);
    return files;
}

void make_names_distinct(std::vector<Bot>& bots) {
    std::map<std::string, int> uses;
    for (const Bot& bot : bots) {
        ++uses[bot.name];
    }
    std::set<std::string> taken;
    std::map<std::string, int> copies;
    for (Bot& bot : bots) {
        const fs::path folder = bot.kind == Bot::Kind::script ? fs::path{bot.file}.parent_path().filename() : "";
        const std::string name = uses[bot.name] > 1 ? on_one_line((folder / bot.name).string()) : bot.name;
        bot.name = name;
        while (!taken.insert(bot.name).second) {
            bot.name = fmt::format("{} ({})", name, 1 + ++copies[name]);
        }
    }
}

} // namespace

Bot load_bot(Game game, const std::string& spec) {
    if (seat_count(game) == 0) {
        throw InputError(fmt::format("{} takes no bots; choose classic, living, duel or territory", to_string(game)));
    }
    if (spec.starts_with(builtin_prefix)) {
        return load_builtin_bot(game, spec);
    }
    if (spec.starts_with(exec_prefix)) {
        return load_program(spec);
    }
    if (spec.starts_with(node_prefix)) {
        return load_node_bot(spec.substr(node_prefix.size()));
    }
    const std::vector<std::string> builtins = builtin_bots(game);
    const std::string as_builtin = fmt::format("{}{}", builtin_prefix, spec);
    if (std::error_code unknown; !fs::exists(spec, unknown) && std::ranges::count(builtins, as_builtin) > 0) {
        throw InputError(fmt::format("there is no file {}; the built-in bot is {}", in_quotes(spec), as_builtin));
    }
    return load_script(spec);
}

std::vector<Bot> load_bots(Game game, const std::vector<std::string>& specs) {
    std::vector<Bot> bots;
    for (const std::string& spec : specs) {
        std::error_code unknown;
        for (const std::string& one : fs::is_directory(spec, unknown) ? bot_files_in(spec) : std::vector{spec}) {
            bots.push_back(load_bot(game, one));
        }
    }
    make_names_distinct(bots);
    return bots;
}

std::vector<std::string> builtin_bots(Game game) {
    std::vector<std::string> names;
    for (Bot& bot : every_builtin_bot(game)) {
        names.push_back(std::move(bot.name));
    }
    return names;
}

std::string default_bot(Game game) {
    return fmt::format("{}{}", builtin_prefix, has_paddles(game) ? default_paddle_bot : "surveyor");
}

bool is_program_bot(const std::string& spec) {
    return spec.starts_with(exec_prefix) || spec.starts_with(node_prefix);
}

bool is_bot_file(const std::string& path) {
    return lower_case(path).ends_with(".js");
}

bool names_a_bot(const std::string& spec) {
    return is_bot_file(spec) || is_program_bot(spec);
}

} // namespace lifebreak
