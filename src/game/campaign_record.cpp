#include "game/campaign_record.hpp"

#include "game/record_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lifebreak {
namespace {

constexpr std::uint64_t progress_version = 1;
constexpr std::size_t entries_kept = 10;

int level_field(const ParsedJson& object, std::string_view name) {
    const int level = small_count_field(object, name);
    check_range(name, level, 1, std::ssize(campaign_levels()));
    return level;
}

CampaignProgress progress_in(const ParsedJson& json) {
    const ParsedJson& checkpoint = field_of(json, "checkpoint");
    CampaignProgress progress{.reached = level_field(json, "reached"),
                              .checkpoint = {level_field(checkpoint, "level"), count_field(checkpoint, "score"),
                                             small_count_field(checkpoint, "lives"),
                                             field_of(checkpoint, "ranked") == true}};
    check_range("lives", progress.checkpoint.lives, 1, 99);
    for (const ParsedJson& entry : list_field(json, "top_ten")) {
        progress.top_ten.push_back({text_field(entry, "name"), count_field(entry, "score"), level_field(entry, "level"),
                                    field_of(entry, "finished") == true});
    }
    return progress;
}

Json progress_json(const CampaignProgress& progress) {
    Json entries = Json::array();
    for (const CampaignProgress::Entry& entry : progress.top_ten) {
        entries.push_back(
            {{"name", entry.name}, {"score", entry.score}, {"level", entry.level}, {"finished", entry.finished}});
    }
    const CampaignProgress::Checkpoint& at = progress.checkpoint;
    return {{"version", progress_version},
            {"reached", progress.reached},
            {"checkpoint", {{"level", at.level}, {"score", at.score}, {"lives", at.lives}, {"ranked", at.ranked}}},
            {"top_ten", std::move(entries)}};
}

} // namespace

CampaignSettings CampaignProgress::onwards() const {
    CampaignSettings campaign = campaign_from(checkpoint.level);
    campaign.score = checkpoint.score;
    campaign.lives = checkpoint.lives;
    return campaign;
}

CampaignRecord::CampaignRecord(std::filesystem::path file) : file_{std::move(file)} {
    load();
}

void CampaignRecord::load() {
    read_record_file(file_, "the campaign's progress", progress_version,
                     [&](const ParsedJson& json) { progress_ = progress_in(json); });
}

void CampaignRecord::change(const std::function<void()>& edit) {
    load();
    const CampaignProgress before = progress_;
    edit();
    if (progress_ != before) {
        save_record_file(file_, progress_json(progress_));
    }
}

void CampaignRecord::start_afresh() {
    change([&] { progress_.checkpoint = {}; });
}

std::optional<CampaignProgress::Entry> CampaignRecord::note(const MatchFrame& frame, bool ranked) {
    const PlayerResult& player = frame.players.at(0);
    const CampaignStatus& status = frame.campaign.value().status;
    const int level = player.standing.level.value();
    std::optional<CampaignProgress::Entry> made;
    change([&] {
        progress_.reached = std::max(progress_.reached, level);
        if (!frame.ending) {
            progress_.checkpoint = {level, status.opening_score, status.opening_lives, ranked};
            return;
        }
        // After a defeat the player may go on from that level, with new lives and no score.
        const bool finished = frame.ending->winner.has_value();
        progress_.checkpoint = {.level = finished ? 1 : level};
        auto& entries = progress_.top_ten;
        const auto place =
            std::ranges::find_if(entries, [&](const auto& entry) { return entry.score < player.standing.score; });
        if (ranked && player.standing.score > 0 && place - entries.begin() < static_cast<int>(entries_kept)) {
            made = *entries.insert(place, {player.name, player.standing.score, level, finished});
            entries.resize(std::min(entries.size(), entries_kept));
        }
    });
    return made;
}

void CampaignRecord::rename(const CampaignProgress::Entry& entry, const std::string& name) {
    change([&] {
        if (const auto found = std::ranges::find(progress_.top_ten, entry); found != progress_.top_ten.end()) {
            found->name = name;
        }
    });
}

} // namespace lifebreak
