#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace lifebreak {

/// How often something turned up. A soup is known by its own seed.
struct Finds {
    static constexpr std::size_t most_samples = 5;

    std::uint64_t count = 0;
    /// The lowest seeds that gave it, in order.
    std::vector<std::uint64_t> samples;

    void add(std::uint64_t seed);
    void add(const Finds& other);
    bool operator==(const Finds&) const = default;
};

struct LongLife {
    std::uint64_t seed = 0;
    std::uint64_t lifespan = 0;

    bool operator==(const LongLife&) const = default;
};

/// What some soups have left. It does not depend on the order in which they, or other tallies, were added.
struct SoupTally {
    static constexpr std::size_t most_long_lives = 10;

    std::uint64_t soups = 0;
    Finds unsettled;
    /// By apgcode.
    std::unordered_map<std::string, Finds> objects;
    /// The longest first.
    std::vector<LongLife> longest_lived;

    void add(const SoupTally& other);
    void add(LongLife life);
    /// A soup that settles sooner cannot be among the longest-lived.
    [[nodiscard]] std::uint64_t shortest_long_life() const;
    [[nodiscard]] std::uint64_t object_count() const;
    /// The commonest first, and then by apgcode.
    [[nodiscard]] std::vector<std::pair<std::string, Finds>> ranked() const;

    bool operator==(const SoupTally&) const = default;
};

} // namespace lifebreak
