#pragma once

#include "arena/tournament_run.hpp"
#include "json/fields.hpp"

namespace lifebreak {

/// What `tournament` prints of a run that has ended.
struct TournamentSummary {
    const TournamentRun& run;
    GameRecords games;
    std::vector<BotStanding> standings;
    double seconds = 0;
    std::optional<std::string> results;

    [[nodiscard]] Json json() const;
    [[nodiscard]] std::string text() const;
};

/// The files that do not play, and the bots that are not as in the last run, each as a sentence.
[[nodiscard]] std::vector<std::string> notes_on_entries(const TournamentRun& run);

} // namespace lifebreak
