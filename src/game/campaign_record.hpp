#pragma once

#include "game/match_frame.hpp"

#include <filesystem>

namespace lifebreak {

/// A person's progress through the campaign, and the top ten.
struct CampaignProgress {
    /// The beginning of the level at which the next campaign takes up.
    struct Checkpoint {
        int level = 1;
        std::uint64_t score = 0;
        int lives = CampaignSettings{}.lives;
        /// Whether its score may enter the top ten.
        bool ranked = true;

        bool operator==(const Checkpoint&) const = default;
    };
    struct Entry {
        std::string name;
        std::uint64_t score = 0;
        int level = 1;
        bool finished = false;

        bool operator==(const Entry&) const = default;
    };

    /// Every level up to this one can be practised.
    int reached = 1;
    Checkpoint checkpoint;
    /// The highest score first.
    std::vector<Entry> top_ten;

    [[nodiscard]] CampaignSettings onwards() const;
    bool operator==(const CampaignProgress&) const = default;
};

/// Keeps that in a file. Each change is saved at once, on top of what other windows have saved.
class CampaignRecord {
public:
    /// A missing file has no progress. An unreadable one is an InputError, and is left as it is.
    explicit CampaignRecord(std::filesystem::path file);

    [[nodiscard]] const CampaignProgress& progress() const { return progress_; }

    void start_afresh();
    /// Notes a level that has begun, or the end of a campaign. Returns its entry if that made the top ten.
    std::optional<CampaignProgress::Entry> note(const MatchFrame& frame, bool ranked);
    void rename(const CampaignProgress::Entry& entry, const std::string& name);

private:
    void load();
    void change(const std::function<void()>& edit);

    std::filesystem::path file_;
    CampaignProgress progress_;
};

} // namespace lifebreak
