#include "game/best_scores.hpp"

#include "game/record_file.hpp"
#include "game/state_hash.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lifebreak {
namespace {

constexpr std::uint64_t scores_version = 1;

bool keeps_records(Game game) {
    return game == Game::classic || game == Game::living;
}

/// Built-in levels and the classic defaults go by their names. Anything else gets a hash of what was played.
std::string record_key(const MatchSettings& settings) {
    const bool classic = settings.game == Game::classic;
    std::string name = classic ? "classic" : "living/" + settings.level.name;
    if (classic ? settings.classic == ClassicSettings{} : std::ranges::count(built_in_levels(), settings.level) > 0) {
        return name;
    }
    StateHash hash;
    const Level& level = settings.level;
    hash.add(census_of(level.cells).hash, level.goal.kind, level.goal.amount, level.ticks_per_generation, level.lives,
             level.ball_speed);
    hash.add_rule(level.rule);
    for (const ClassicSetting& setting : classic_settings) {
        hash.add(classic ? settings.classic.*setting.value : 0);
    }
    return (classic ? name : "living") + "/" + hash_text(hash.value());
}

} // namespace

BestScores::BestScores(std::filesystem::path file) : file_{std::move(file)} {
    load();
}

void BestScores::load() {
    read_record_file(file_, "the best scores", scores_version, [&](const ParsedJson& json) {
        for (const auto& [key, entry] : field_of(json, "scores").items()) {
            records_[key] = {.score = count_field(entry, "score")};
            if (entry.contains("ticks_to_win")) {
                records_[key].ticks_to_win = count_field(entry, "ticks_to_win");
            }
        }
    });
}

std::optional<BestScore> BestScores::best_for(const MatchSettings& settings) const {
    const auto found = keeps_records(settings.game) ? records_.find(record_key(settings)) : records_.end();
    return found == records_.end() ? std::nullopt : std::optional{found->second};
}

bool BestScores::record(const MatchFrame& match) {
    if (!keeps_records(match.settings->game) || !match.ending || match.rule_edited) {
        return false;
    }
    // Another window may have saved records since.
    load();
    BestScore& best = records_[record_key(*match.settings)];
    const BestScore before = best;
    best.score = std::max(best.score, match.players[0].standing.score);
    if (match.ending->winner) {
        best.ticks_to_win = std::min(best.ticks_to_win.value_or(match.ticks), match.ticks);
    }
    if (best == before) {
        return false;
    }
    Json scores = Json::object();
    for (const auto& [key, entry] : records_) {
        scores[key]["score"] = entry.score;
        if (entry.ticks_to_win) {
            scores[key]["ticks_to_win"] = *entry.ticks_to_win;
        }
    }
    save_record_file(file_, {{"version", scores_version}, {"scores", std::move(scores)}});
    return true;
}

} // namespace lifebreak
