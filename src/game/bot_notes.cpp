#include "game/bot_notes.hpp"

#include <lifebreak/error.hpp>

#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

constexpr std::array<std::pair<const char*, std::string BotNotes::*>, 3> note_texts{
    {{"first_invalid", &BotNotes::first_invalid}, {"advice", &BotNotes::advice}, {"engine", &BotNotes::engine}}};

constexpr std::array<std::pair<const char*, std::uint64_t MoveCounts::*>, 4> move_counters{
    {{"moves", &MoveCounts::all},
     {"blocked", &MoveCounts::blocked},
     {"wasted", &MoveCounts::wasted},
     {"invalid", &MoveCounts::invalid}}};

} // namespace

MoveCounts& MoveCounts::operator+=(const MoveCounts& more) {
    for (const auto& [name, count] : move_counters) {
        this->*count += more.*count;
    }
    return *this;
}

void add_move_counts(Json& object, const MoveCounts& moves) {
    for (const auto& [name, count] : move_counters) {
        object[name] = moves.*count;
    }
}

void add_notes(Json& player, const BotNotes& notes) {
    if (notes.moves) {
        add_move_counts(player, *notes.moves);
    }
    if (!notes.stack.empty()) {
        player["stack"] = notes.stack;
    }
    for (const auto& [name, text] : note_texts) {
        if (!(notes.*text).empty()) {
            player[name] = notes.*text;
        }
    }
}

BotNotes notes_from(const ParsedJson& player) {
    BotNotes notes;
    if (player.contains("moves")) {
        MoveCounts& moves = notes.moves.emplace();
        for (const auto& [name, count] : move_counters) {
            moves.*count = count_field(player, name);
        }
    }
    if (player.contains("stack")) {
        for (const ParsedJson& call : list_field(player, "stack")) {
            if (!call.is_string()) {
                throw InputError("\"stack\" is not a list of texts");
            }
            notes.stack.push_back(call.get<std::string>());
        }
    }
    for (const auto& [name, text] : note_texts) {
        notes.*text = player.contains(name) ? text_field(player, name) : "";
    }
    return notes;
}

Json bot_logs_json(const std::vector<BotLog>& logs) {
    Json seats = Json::array();
    for (const BotLog& log : logs) {
        Json& entries = seats.emplace_back(Json::array());
        for (const LogEntry& entry : log) {
            entries.push_back(Json::array({entry.move, entry.text}));
        }
    }
    return seats;
}

std::vector<BotLog> bot_logs_from(const ParsedJson& seats) {
    std::vector<BotLog> logs;
    for (const ParsedJson& entries : seats) {
        BotLog& log = logs.emplace_back();
        for (const ParsedJson& pair : entries) {
            if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number_unsigned() || !pair[1].is_string() ||
                (!log.empty() && pair[0] < log.back().move)) {
                throw InputError("a bot's log is not a list of moves in order, each with a text");
            }
            log.push_back({pair[0].get<std::uint64_t>(), pair[1].get<std::string>()});
        }
    }
    return logs;
}

} // namespace lifebreak
