#pragma once

#include "world/grid.hpp"

#include <cstdint>
#include <span>
#include <string>

namespace lifebreak {

/// What one pass over the cells finds out.
struct Census {
    /// Cells in any state but 0.
    std::uint64_t population = 0;
    /// Depends on the world's size and cells, and on nothing else.
    std::uint64_t hash = 0;
    /// The smallest rectangle that holds those cells without wrapping; all zero when there are none.
    Rect bounds;

    bool operator==(const Census&) const = default;
};

/// Sums up a world from parts that may come in any order.
class CensusTally {
public:
    /// `words` is row y as a Grid lays it out: its planes in turn.
    void add_row(std::int64_t y, std::span<const Word> words, int planes);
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

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

} // namespace lifebreak
