#include "world/census.hpp"

#include "shared/mixing.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) {
        return b.empty() ? a : b;
    }
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.x + a.width, b.x + b.width) - corner.x,
            std::max(a.y + a.height, b.y + b.height) - corner.y};
}

} // namespace

void CensusTally::add_row(std::int64_t y, std::span<const Word> words, int planes) {
    const auto columns = static_cast<Word>(words.size() / planes);
    std::int64_t left = 0;
    std::int64_t right = 0;
    for (Word column = 0; column < columns; ++column) {
        Word occupied = 0;
        for (int plane = 0; plane < planes; ++plane) {
            const Word word = words[std::size_t{columns} * plane + column];
            occupied |= word;
            hash_low_ += shared::hash_share(0, word, column, static_cast<Word>(y), plane);
            hash_high_ += shared::hash_share(1, word, column, static_cast<Word>(y), plane);
        }
        if (occupied != 0) {
            population_ += std::popcount(occupied);
            left = right == 0 ? std::int64_t{column} * word_bits + std::countr_zero(occupied) : left;
            right = std::int64_t{column} * word_bits + std::bit_width(occupied);
        }
    }
    bounds_ = enclosing(bounds_, {left, y, right - left, 1});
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
    const std::int64_t stride = cells.words_per_row() * cells.planes();
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        tally.add_row(y, cells.words().subspan(y * stride, stride), cells.planes());
    }
    return tally.result(cells.size());
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace lifebreak
