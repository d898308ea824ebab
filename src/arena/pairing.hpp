#pragma once

#include "game/seeded_random.hpp"

#include <map>
#include <vector>

namespace lifebreak {

/// Two bots, by their places in the tournament's list.
struct Pairing {
    int first = 0;
    int second = 0;
};

/// How one bot did against another.
struct Verdict {
    Pairing bots;
    /// The first bot's points: 2 for a win, 1 for a draw and 0 for a loss. The second has the rest.
    int points = 0;
};

/// Everyone against everyone, once.
[[nodiscard]] std::vector<Pairing> round_robin(int bots);

/// Pairs bots that have done about equally well, and have not met if that can be helped.
class Swiss {
public:
    Swiss(int bots, SeededRandom random) : random_{random}, points_(bots), byes_(bots) {}

    /// With an odd number, the lowest bot that has sat out least does so, and is paired later as if it had drawn.
    [[nodiscard]] std::vector<Pairing> next_round(int points_for_a_bye);
    /// Gives each of the `needy` the opponent that says most about it: one of a like rating, and seldom met. No bot
    /// plays twice, so the last of them may go without.
    [[nodiscard]] std::vector<Pairing> close_matches(const std::vector<int>& needy, const std::vector<double>& ratings);
    void record(const Verdict& verdict);

private:
    [[nodiscard]] bool have_met(int one, int other) const;
    void undo_rematch(std::vector<Pairing>& pairings) const;

    SeededRandom random_;
    int round_ = 0;
    std::vector<int> points_;
    std::vector<int> byes_;
    /// The verdicts that each pair has had, with the lower place first.
    std::map<std::pair<int, int>, int> met_;
};

} // namespace lifebreak
