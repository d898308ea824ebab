#include "atlas/behaviour.hpp"

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

std::uint64_t cells_that_differ(const Grid& a, const Grid& b) {
    std::uint64_t count = 0;
    for (std::int64_t y = 0; y < a.size().height; ++y) {
        for (std::int64_t column = 0; column < a.words_per_row(); ++column) {
            Word differing = 0;
            for (int plane = 0; plane < a.planes(); ++plane) {
                differing |= a.row(y, plane)[column] ^ b.row(y, plane)[column];
            }
            count += std::popcount(differing);
        }
    }
    return count;
}

} // namespace

Watcher::Watcher(const Rule& rule, Grid start) : empty_stays_empty_{!fills_empty_space(rule)} {
    see(std::move(start));
    start_population_ = census().population;
}

void Watcher::see(Grid cells) {
    samples_.push_back({census_of(cells), recent_.size() == 2 ? cells_that_differ(cells, recent_.front()) : 0});
    recent_.push_back(std::move(cells));
    if (recent_.size() > 2) {
        recent_.pop_front();
    }
    if (samples_.size() > watched_generations + 1) {
        samples_.pop_front();
    }
}

void Watcher::see_after_gap(Grid cells) {
    recent_.clear();
    samples_.clear();
    see(std::move(cells));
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
                                   [&](const Sample& earlier) { return earlier.census == census(); });
    return same == samples_.rend() ? 0 : static_cast<int>(same - samples_.rbegin());
}

/// A glider takes hundreds of generations to circle the torus, but the population repeats long before.
bool Watcher::population_repeats() const {
    const auto as_many = [](const Sample& a, const Sample& b) { return a.census.population == b.census.population; };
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
                  [&](const Sample& sample) { changed += static_cast<double>(sample.changed); });
    return changed > boiling_share * static_cast<double>(count) * static_cast<double>(cells().size().area());
}

bool Watcher::spreads() const {
    // Life's small methuselahs stay below this.
    constexpr std::int64_t crowd = 2000;
    const std::uint64_t population = census().population;
    const std::uint64_t earlier = samples_.front().census.population;
    return population > 2 * start_population_ + std::min(crowd, cells().size().area() / 8) &&
           population > earlier + earlier / 16;
}

} // namespace lifebreak
