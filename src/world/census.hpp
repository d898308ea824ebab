#pragma once

#include "world/grid.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace lifebreak {

/// What one pass over the cells finds out.
struct Census {
    /// Cells in any state but 0, or 2^64 - 1 if there are more.
    std::uint64_t population = 0;
    /// Depends on the world's size and cells, and on nothing else.
    std::uint64_t hash = 0;
    /// The smallest rectangle that holds those cells without wrapping; all zero when there are none.
    Rect bounds;
    /// False if `hash` means nothing, because it was not asked for or the pattern is too large.
    bool hashed = true;
    /// Roughly the population, if it is past 2^64 - 1.
    std::optional<double> vast_population;

    bool operator==(const Census&) const = default;
};

/// Sums up a world from parts that may come in any order.
class CensusTally {
public:
    /// Cells with their top left at `corner`, whose x is at a whole word.
    void add(Point corner, const Grid& cells);
    /// A part summed elsewhere; the hash's halves are sums of shared::hash_share.
    void add(std::uint64_t population, std::uint32_t hash_low, std::uint32_t hash_high, Rect bounds);
    void add(const CensusTally& other);

    [[nodiscard]] Census result(Size world) const;

private:
    std::uint64_t population_ = 0;
    std::uint32_t hash_low_ = 0;
    std::uint32_t hash_high_ = 0;
    Rect bounds_;
};

[[nodiscard]] Census census_of(const Grid& cells);

/// As in "1,744", or "about 1.23e27" for a vast one.
[[nodiscard]] std::string describe_population(const Census& census);

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

} // namespace lifebreak
