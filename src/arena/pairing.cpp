#include "arena/pairing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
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
    return pairings;
}

std::vector<Pairing> Swiss::close_matches(const std::vector<int>& needy, const std::vector<double>& ratings) {
    const SeededRandom lots = random_.of(++round_);
    std::vector<int> free(points_.size());
    std::iota(free.begin(), free.end(), 0);
    std::ranges::sort(free, {}, [&](int bot) { return std::pair{lots.of(bot).bits(), bot}; });
    std::vector<Pairing> pairings;
    for (const int bot : std::vector{free}) {
        if (!std::ranges::binary_search(needy, bot) || std::erase(free, bot) == 0 || free.empty()) {
            continue;
        }
        const auto distance = [&](int other) {
            // Twice as many games between them count as much as this many points, so that no rating rests on one rival.
            constexpr double points_a_doubling = 60;
            const auto met = met_.find(std::minmax(bot, other));
            const auto verdicts = static_cast<unsigned>(met == met_.end() ? 0 : met->second);
            return std::abs(ratings[bot] - ratings[other]) +
                   points_a_doubling * static_cast<double>(std::bit_width(verdicts));
        };
        const auto opponent = std::ranges::min_element(free, {}, distance);
        pairings.push_back({bot, *opponent});
        free.erase(opponent);
    }
    return pairings;
}

void Swiss::record(const Verdict& verdict) {
    ++met_[std::minmax(verdict.bots.first, verdict.bots.second)];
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
