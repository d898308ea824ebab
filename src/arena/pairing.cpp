#include "arena/pairing.hpp"

#include <algorithm>
#include <list>
#include <numeric>
#include <tuple>

namespace lifebreak {

std::vector<Pairing> round_robin(int bots) {
    std::vector<Pairing> pairings;
    for (int first = 0; first < bots; ++first) {
        for (int second = first + 1; second < bots; ++second) {
            pairings.push_back({first, second});
        }
    }
    return pairings;
}

std::vector<Pairing> Swiss::next_round(int points_for_a_bye) {
    const SeededRandom lots = random_.of(++round_);
    std::list<int> waiting(points_.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    const auto rank = [&](int bot) { return std::tuple{-points_[bot], lots.of(bot).bits()}; };
    waiting.sort([&](int one, int other) { return rank(one) < rank(other); });

    if (waiting.size() % 2 == 1) {
        const int resting =
            *std::ranges::min_element(waiting.rbegin(), waiting.rend(), {}, [&](int bot) { return byes_[bot]; });
        waiting.remove(resting);
        ++byes_[resting];
        points_[resting] += points_for_a_bye;
    }
    std::vector<Pairing> pairings;
    while (!waiting.empty()) {
        const int best = waiting.front();
        waiting.pop_front();
        const auto stranger = std::ranges::find_if(waiting, [&](int bot) { return !have_met(best, bot); });
        const auto opponent = stranger == waiting.end() ? waiting.begin() : stranger;
        pairings.push_back({best, *opponent});
        if (stranger == waiting.end()) {
            undo_rematch(pairings);
        }
        waiting.erase(opponent);
    }
    for (const Pairing& pairing : pairings) {
        met_.insert(std::minmax(pairing.first, pairing.second));
    }
    return pairings;
}

void Swiss::record(const Verdict& verdict) {
    points_[verdict.bots.first] += verdict.points;
    points_[verdict.bots.second] += 2 - verdict.points;
}

bool Swiss::have_met(int one, int other) const {
    return met_.contains(std::minmax(one, other));
}

/// Trades opponents between the last pairing and the nearest one above for which that makes both new.
void Swiss::undo_rematch(std::vector<Pairing>& pairings) const {
    Pairing& last = pairings.back();
    for (auto above = std::next(pairings.rbegin()); above != pairings.rend(); ++above) {
        if (!have_met(above->first, last.first) && !have_met(above->second, last.second)) {
            std::swap(above->second, last.first);
            return;
        }
        if (!have_met(above->first, last.second) && !have_met(last.first, above->second)) {
            std::swap(above->second, last.second);
            return;
        }
    }
}

} // namespace lifebreak
