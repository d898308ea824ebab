#include "search/soup_tally.hpp"

#include <algorithm>
#include <tuple>

namespace lifebreak {
namespace {

void add_sample(std::vector<std::uint64_t>& samples, std::uint64_t seed) {
    if (samples.size() == Finds::most_samples && seed >= samples.back()) {
        return;
    }
    if (const auto place = std::ranges::lower_bound(samples, seed); place == samples.end() || *place != seed) {
        samples.insert(place, seed);
        samples.resize(std::min(samples.size(), Finds::most_samples));
    }
}

} // namespace

void Finds::add(std::uint64_t seed) {
    ++count;
    add_sample(samples, seed);
}

void Finds::add(const Finds& other) {
    count += other.count;
    for (const std::uint64_t seed : other.samples) {
        add_sample(samples, seed);
    }
}

void SoupTally::add(const SoupTally& other) {
    soups += other.soups;
    unsettled.add(other.unsettled);
    for (const auto& [apgcode, finds] : other.objects) {
        objects[apgcode].add(finds);
    }
    for (const LongLife life : other.longest_lived) {
        add(life);
    }
}

void SoupTally::add(LongLife life) {
    const auto comes_first = [](LongLife a, LongLife b) {
        return std::tie(b.lifespan, a.seed) < std::tie(a.lifespan, b.seed);
    };
    longest_lived.insert(std::ranges::lower_bound(longest_lived, life, comes_first), life);
    longest_lived.resize(std::min(longest_lived.size(), most_long_lives));
}

std::uint64_t SoupTally::shortest_long_life() const {
    return longest_lived.size() < most_long_lives ? 0 : longest_lived.back().lifespan;
}

std::uint64_t SoupTally::object_count() const {
    std::uint64_t count = 0;
    for (const auto& [apgcode, finds] : objects) {
        count += finds.count;
    }
    return count;
}

std::vector<std::pair<std::string, Finds>> SoupTally::ranked() const {
    std::vector<std::pair<std::string, Finds>> list{objects.begin(), objects.end()};
    std::ranges::sort(list, [](const auto& a, const auto& b) {
        return std::tie(b.second.count, a.first) < std::tie(a.second.count, b.first);
    });
    return list;
}

} // namespace lifebreak
