#include "atlas/behaviour.hpp"

#include <algorithm>

namespace lifebreak {

Watcher::Watcher(const Rule& rule, Size world, const TileCount& start)
    : empty_stays_empty_{!fills_empty_space(rule)}, area_{world.area()},
      start_population_{start.census.population}, samples_{start} {}

void Watcher::see(const TileCount& count) {
    samples_.push_back(count);
    if (samples_.size() > watched_generations + 1) {
        samples_.pop_front();
    }
}

void Watcher::see_after_gap(const TileCount& count) {
    samples_ = {count};
}

Behaviour Watcher::behaviour() const {
    if (census().population == 0 && empty_stays_empty_) {
        return Behaviour::dies;
    }
    if (period() == 1) {
        return Behaviour::settles;
    }
    if (period() > 1 || (population_repeats() && !boils())) {
        return Behaviour::oscillates;
    }
    return boils() || spreads() ? Behaviour::explodes : Behaviour::chaotic;
}

int Watcher::period() const {
    const auto same = std::find_if(samples_.rbegin() + 1, samples_.rend(),
                                   [&](const TileCount& earlier) { return earlier.census == census(); });
    return same == samples_.rend() ? 0 : static_cast<int>(same - samples_.rbegin());
}

/// A glider takes hundreds of generations to circle the torus, but the population repeats long before.
bool Watcher::population_repeats() const {
    const auto as_many = [](const TileCount& a, const TileCount& b) {
        return a.census.population == b.census.population;
    };
    for (std::ptrdiff_t period = 1; samples_.size() > watched_generations && 2 * period < std::ssize(samples_);
         ++period) {
        if (std::equal(samples_.begin() + period, samples_.end(), samples_.begin(), as_many)) {
            return true;
        }
    }
    return false;
}

/// Life's soup soon falls below this, while noise changes up to half of its cells.
bool Watcher::boils() const {
    constexpr double boiling_share = 0.2;
    // The mean of several, so that a verdict near the line does not flicker.
    const std::ptrdiff_t count = std::min<std::ptrdiff_t>(std::ssize(samples_), 16);
    double changed = 0;
    std::for_each(samples_.end() - count, samples_.end(),
                  [&](const TileCount& sample) { changed += static_cast<double>(sample.changed); });
    return changed > boiling_share * static_cast<double>(count) * static_cast<double>(area_);
}

bool Watcher::spreads() const {
    // Life's small methuselahs stay below this.
    constexpr std::int64_t crowd = 2000;
    const std::uint64_t population = census().population;
    const std::uint64_t earlier = samples_.front().census.population;
    return population > 2 * start_population_ + std::min(crowd, area_ / 8) && population > earlier + earlier / 16;
}

} // namespace lifebreak
