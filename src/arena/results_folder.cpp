#include "arena/results_folder.hpp"

#include "files/line_reader.hpp"
#include "game/match_json.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"
#include "world/census.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view results_format = "lifebreak tournament";
constexpr std::uint64_t results_version = 1;
constexpr std::string_view manifest_name = "tournament.json";
constexpr std::string_view journal_name = "results.jsonl";
constexpr std::string_view replays_name = "games";

std::string fingerprint_of(const Bot& bot) {
    StateHash hash;
    hash.add(bot.kind);
    for (const unsigned char byte : bot.kind == Bot::Kind::script ? bot.sources[0].text : bot.text) {
        hash.add(byte);
    }
    return hash_text(hash.value());
}

/// The number of rounds is not in it, so a finished tournament can be extended.
Json manifest_of(const Tournament& tournament) {
    Json bots = Json::array();
    for (const Bot& bot : tournament.bots) {
        bots.push_back({{"name", bot.name}, {"fingerprint", fingerprint_of(bot)}});
    }
    return {{"format", results_format},
            {"version", results_version},
            {"system", to_string(tournament.system)},
            {"settings", settings_json(tournament.settings)},
            {"bots", std::move(bots)}};
}

/// Gives `read` the manifest, and names the file in any InputError.
template <typename Read>
void read_manifest(const fs::path& folder, Read read) {
    constexpr std::size_t max_manifest_bytes = 64 << 20;
    const auto source = Source::open((folder / manifest_name).string());
    const ParsedJson manifest =
        ParsedJson::parse(source->read_all("a tournament's file", max_manifest_bytes), nullptr, false);
    try {
        if (!manifest.contains("format") || manifest["format"] != results_format) {
            throw InputError("it is damaged, or not a tournament's");
        }
        check_version(manifest, results_version);
        read(manifest);
    } catch (const InputError& error) {
        source->fail(error.what());
    }
}

/// Storing changes a level's name and hint where they are not UTF-8, or have blanks around them.
MatchSettings as_stored(const MatchSettings& settings) {
    return settings_from(ParsedJson::parse(json_line(settings_json(settings))));
}

void check_same_tournament(const ParsedJson& manifest, const Tournament& tournament) {
    const auto require = [](bool same, const std::string& otherwise) {
        if (!same) {
            throw InputError(otherwise + ". Resume it as it was started, or choose another --results folder");
        }
    };
    const MatchSettings settings = settings_from(field_of(manifest, "settings"));
    const ParsedJson& bots = list_field(manifest, "bots");
    require(settings.game == tournament.settings.game, fmt::format("its game is {}", to_string(settings.game)));
    require(settings.seed == tournament.settings.seed, fmt::format("its seed is {}", settings.seed));
    require(settings_json(settings) == settings_json(as_stored(tournament.settings)), "its game has other settings");
    require(bots.size() == tournament.bots.size(), fmt::format("it has {} bots", bots.size()));
    require(text_field(manifest, "system") == to_string(tournament.system), "it has the other pairing system");
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        require(text_field(bots[bot], "fingerprint") == fingerprint_of(tournament.bots[bot]),
                fmt::format("its bot {} is not what {} is now", on_one_line(text_field(bots[bot], "name")),
                            tournament.bots[bot].name));
    }
}

GameRecord game_from(const ParsedJson& entry, Game game, std::size_t bot_count) {
    GameRecord record{.result = result_from(entry)};
    for (const ParsedJson& bot : list_field(entry, "bots")) {
        if (!bot.is_number_unsigned() || bot >= bot_count) {
            throw InputError("one of its bots is not in the tournament");
        }
        record.bots.push_back(bot.get<int>());
    }
    if (record.result.game != game || std::ssize(record.bots) != seat_count(game) || record.bots.empty()) {
        throw InputError("it is of another game");
    }
    return record;
}

struct Journal {
    GameRecords games;
    /// Its games' lines, each with a line feed.
    std::string text;
};

bool ends_in_mid_line(Source& source) {
    const std::string last = source.read(source.size() - 1, 1);
    return last != "\n" && last != "\r";
}

/// Leaves out a last line that an interruption cut short.
Journal read_journal(const fs::path& folder, Game game, std::size_t bot_count) {
    Journal journal;
    if (std::error_code unknown; !fs::exists(folder / journal_name, unknown)) {
        return journal;
    }
    const auto source = Source::open((folder / journal_name).string());
    for (LineReader lines{*source}; lines.next_with_text();) {
        const std::uint64_t line_number = lines.number();
        const auto refuse = [&](std::string_view cause) {
            source->fail(fmt::format("it is damaged ({}). Delete the line to play that game again", cause),
                         line_number);
        };
        const ParsedJson entry = ParsedJson::parse(lines.line(), nullptr, false);
        if (!entry.is_object()) {
            if (!lines.next() && ends_in_mid_line(*source)) {
                break;
            }
            refuse("it is not a JSON object");
        }
        try {
            journal.games[count_field(entry, "number")] = game_from(entry, game, bot_count);
        } catch (const InputError& error) {
            refuse(error.what());
        }
        journal.text.append(lines.line()) += '\n';
    }
    return journal;
}

} // namespace

bool is_results_folder(const fs::path& folder) {
    std::error_code unknown;
    return fs::exists(folder / manifest_name, unknown);
}

TournamentResults load_results(const fs::path& folder) {
    TournamentResults results;
    read_manifest(folder, [&](const ParsedJson& manifest) {
        results.game = settings_from(field_of(manifest, "settings")).game;
        results.system = parse_pairing_system(text_field(manifest, "system"));
        for (const ParsedJson& bot : list_field(manifest, "bots")) {
            results.names.push_back(on_one_line(text_field(bot, "name")));
        }
    });
    results.games = read_journal(folder, results.game, results.names.size()).games;
    return results;
}

fs::path replay_file(const fs::path& folder, std::uint64_t number) {
    return folder / replays_name / fmt::format("{:06}.replay", number);
}

ResultsFolder::ResultsFolder(fs::path folder, const Tournament& tournament) : folder_{std::move(folder)} {
    std::error_code failure;
    if (fs::create_directories(folder_, failure); failure) {
        throw RunError(fmt::format("cannot create {}: {}", folder_.string(), failure.message()));
    }
    lock();
    if (!is_results_folder(folder_)) {
        if (fs::exists(folder_ / journal_name) || fs::exists(folder_ / replays_name)) {
            throw InputError(fmt::format("{} already has a {} or a {} of its own; choose another --results folder",
                                         folder_.string(), journal_name, replays_name));
        }
        save_file(folder_ / manifest_name, json_line(manifest_of(tournament)));
    }
    read_manifest(folder_, [&](const ParsedJson& manifest) { check_same_tournament(manifest, tournament); });
    Journal journal = read_journal(folder_, tournament.settings.game, tournament.bots.size());
    earlier_ = std::move(journal.games);
    // Whatever an interruption or an editor did to the file, new lines must fit on to its end.
    save_file(folder_ / journal_name, journal.text);
    check_journal(journal_.open_to_append(folder_ / journal_name));
    fs::create_directory(folder_ / replays_name);
}

void ResultsFolder::lock() {
    lock_ = platform::lock_folder(folder_);
    if (!lock_) {
        throw InputError(fmt::format("another tournament is running in {}", folder_.string()));
    }
}

std::optional<GameRecord> ResultsFolder::earlier(std::uint64_t number, const std::vector<int>& bots) const {
    const auto found = earlier_.find(number);
    const bool kept = found != earlier_.end() && found->second.bots == bots && fs::exists(replay_file(folder_, number));
    return kept ? std::optional{found->second} : std::nullopt;
}

void ResultsFolder::save(std::uint64_t number, const std::vector<int>& bots, const Replay& replay) const {
    save_file(replay_file(folder_, number), replay_text(replay));
    Json entry{{"number", number}, {"bots", bots}};
    entry.update(result_json(replay.result));
    check_journal(journal_.write_at_once(json_line(entry)));
}

void ResultsFolder::check_journal(std::error_code error) const {
    if (error) {
        throw RunError(fmt::format("cannot write {}: {}", (folder_ / journal_name).string(), error.message()));
    }
}

} // namespace lifebreak
