#pragma once

#include "game/match_frame.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace lifebreak {

struct BestScore {
    std::uint64_t score = 0;
    /// The quickest win, if there has been one.
    std::optional<std::uint64_t> ticks_to_win;

    bool operator==(const BestScore&) const = default;
};

/// A person's records in `classic` and in each level, kept in a file.
class BestScores {
public:
    /// A missing file has no records. An unreadable one is an InputError, and is left as it is.
    explicit BestScores(std::filesystem::path file);

    [[nodiscard]] std::optional<BestScore> best_for(const MatchSettings& settings) const;

    /// Saves what a finished match improves on, and says if it did. Matches with rule edits do not count.
    bool record(const MatchFrame& match);

private:
    void load();

    std::filesystem::path file_;
    std::map<std::string, BestScore> records_;
};

} // namespace lifebreak
