#pragma once

#include "patterns/open_world.hpp"
#include "world/symmetry.hpp"

namespace lifebreak {

/// All that the soups of a search have in common.
struct SoupKind {
    /// A larger soup starts too near the size at which one is given up.
    static constexpr std::int64_t largest_side = 256;

    Rule rule;
    Symmetry symmetry;
    Size size = symmetry.soup_size;
    double density = 0.5;

    /// Throws an InputError if such soups cannot be searched.
    void check() const;
    [[nodiscard]] Grid cells(std::uint64_t seed) const;
    /// Opens that soup on the open plane.
    [[nodiscard]] WorldRequest request_for(std::uint64_t seed) const;

    bool operator==(const SoupKind&) const = default;
};

/// The soups of one search's seed that are numbered below `end` and fall to one shard.
struct SoupRange {
    /// The most soups that a seed has. Each has a seed of its own, which in decimal is this one and then its number.
    static constexpr std::uint64_t most_soups = 1'000'000'000'000;
    static constexpr std::uint64_t highest_seed = ~std::uint64_t{0} / most_soups - 1;

    std::uint64_t seed = 1;
    /// Shards take soups in turn, and are counted from 1.
    std::uint64_t shard = 1;
    std::uint64_t shards = 1;
    std::uint64_t end = 0;

    [[nodiscard]] std::uint64_t count() const { return (end + shards - shard) / shards; }
    /// The seed of the soup that has `index` before it in the range.
    [[nodiscard]] std::uint64_t seed_at(std::uint64_t index) const {
        return seed * most_soups + index * shards + shard - 1;
    }
    /// The range that holds at most that many of these soups.
    [[nodiscard]] SoupRange first(std::uint64_t soups) const {
        return {seed, shard, shards, soups < count() ? soups * shards : end};
    }

    bool operator==(const SoupRange&) const = default;
};

} // namespace lifebreak
