#include "world/census.hpp"

#include "shared/mixing.h"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace lifebreak {

void CensusTally::add(Point corner, const Grid& cells) {
    for (std::int64_t row = 0; row < cells.size().height; ++row) {
        const auto y = static_cast<Word>(corner.y + row);
        std::int64_t left = 0;
        std::int64_t right = 0;
        for (std::int64_t column = 0; column < cells.words_per_row(); ++column) {
            const Word occupied = occupied_word(cells, column, row);
            if (occupied == 0) {
                continue;
            }
            const auto place = static_cast<Word>(corner.x / word_bits + column);
            for (int plane = 0; plane < cells.planes(); ++plane) {
                hash_low_ += shared::hash_share(0, cells.row(row, plane)[column], place, y, plane);
                hash_high_ += shared::hash_share(1, cells.row(row, plane)[column], place, y, plane);
            }
            population_ += std::popcount(occupied);
            left = right == 0 ? column * word_bits + std::countr_zero(occupied) : left;
            right = column * word_bits + std::bit_width(occupied);
        }
        bounds_ = enclosing(bounds_, Rect{left, row, right - left, 1}.moved(corner));
    }
}

void CensusTally::add(std::uint64_t population, std::uint32_t hash_low, std::uint32_t hash_high, Rect bounds) {
    population_ += population;
    hash_low_ += hash_low;
    hash_high_ += hash_high;
    bounds_ = enclosing(bounds_, bounds);
}

void CensusTally::add(const CensusTally& other) {
    add(other.population_, other.hash_low_, other.hash_high_, other.bounds_);
}

Census CensusTally::result(Size world) const {
    using shared::scramble;
    const auto width = static_cast<Word>(world.width);
    const auto height = static_cast<Word>(world.height);
    const std::uint64_t low = scramble(hash_low_ + scramble(scramble(width) + height));
    const std::uint64_t high = scramble(hash_high_ + scramble(scramble(~height) + width));
    return {.population = population_, .hash = high << 32 | low, .bounds = bounds_};
}

Census census_of(const Grid& cells) {
    CensusTally tally;
    tally.add({}, cells);
    return tally.result(cells.size());
}

std::string describe_population(const Census& census) {
    if (!census.vast_population) {
        return with_commas(census.population);
    }
    std::string text = fmt::format("about {:.2e}", *census.vast_population);
    std::erase(text, '+');
    return text;
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace lifebreak
