#include "cpu/simd/row_routines.hpp"

#include "cpu/simd/highway_targets.hpp"
#include "shared/mixing.h"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/row_routines.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifebreak::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<Word> word_lanes;
constexpr std::size_t words_per_vector = hn::MaxLanes(word_lanes);

/// From 1 to 32 bits, reading no word that holds none of them.
HWY_INLINE Word bits_at(const Word* words, std::uint64_t bit, std::uint64_t count) {
    const std::uint64_t pair = words[bit / word_bits] | std::uint64_t{words[(bit + count - 1) / word_bits]}
                                                            << word_bits;
    return static_cast<Word>(pair >> bit % word_bits) & low_bits(count);
}

HWY_INLINE void copy_whole_words(Word* to, const Word* from, int shift, std::size_t count) {
    const Word* const upper = shift == 0 ? from : from + 1;
    const int upper_shift = (word_bits - shift) % word_bits;
    if (count < words_per_vector) {
        for (std::size_t index = 0; index < count; ++index) {
            to[index] = bits_at(from + index, shift, word_bits);
        }
        return;
    }
    for (std::size_t done = 0; done < count; done += words_per_vector) {
        const std::size_t index = std::min(done, count - words_per_vector);
        hn::StoreU(hn::Or(hn::ShiftRightSame(hn::LoadU(word_lanes, from + index), shift),
                          hn::ShiftLeftSame(hn::LoadU(word_lanes, upper + index), upper_shift)),
                   word_lanes, to + index);
    }
}

HWY_INLINE void append_bits(Word* to, std::int64_t to_bit, const Word* from, std::int64_t from_bit,
                            std::int64_t count) {
    to += static_cast<std::uint64_t>(to_bit) / word_bits;
    std::uint64_t next = from_bit;
    std::uint64_t left = count;
    if (const std::uint64_t kept = static_cast<std::uint64_t>(to_bit) % word_bits; kept != 0) {
        const std::uint64_t taken = std::min(left, word_bits - kept);
        *to = (*to & low_bits(kept)) | bits_at(from, next, taken) << kept;
        ++to;
        next += taken;
        left -= taken;
    }
    copy_whole_words(to, from + next / word_bits, static_cast<int>(next % word_bits), left / word_bits);
    if (const std::uint64_t rest = left % word_bits; rest != 0) {
        to[left / word_bits] = bits_at(from, next + left - rest, rest);
    }
}

void copy_around(Word* to, const Word* row, std::int64_t width, std::int64_t x, std::int64_t count) {
    for (std::int64_t done = 0; done < count; x = 0) {
        const std::int64_t run = std::min(count - done, width - x);
        append_bits(to, done, row, x, run);
        done += run;
    }
}

/// The steps of shared::soup_word, with the loop over words innermost so that the compiler vectorises it.
void draw_soup(std::span<Word> words, const Soup& soup, std::int64_t column, std::int64_t y) {
    constexpr Word certain = 1U << shared::density_bits;
    const Word density = soup.density();
    std::ranges::fill(words, density == certain ? ~Word{0} : 0);
    if (density % certain == 0) {
        return;
    }
    constexpr std::size_t piece = 64;
    for (std::size_t done = 0; done < words.size(); done += piece) {
        const std::size_t count = std::min(piece, words.size() - done);
        Word* const cells = &words[done];
        std::array<Word, piece> first_keys;
        std::array<Word, piece> second_keys;
        for (std::size_t index = 0; index < count; ++index) {
            const Word place = static_cast<Word>(column + done) + static_cast<Word>(index);
            first_keys[index] = shared::soup_first_key(static_cast<Word>(soup.seed()), place, static_cast<Word>(y));
            second_keys[index] =
                shared::soup_second_key(static_cast<Word>(soup.seed() >> 32), place, static_cast<Word>(y));
        }
        for (Word digit = Word{1} << std::countr_zero(density); digit < certain; digit <<= 1) {
            for (std::size_t index = 0; index < count; ++index) {
                cells[index] = shared::soup_draw(cells[index], first_keys[index], second_keys[index], density, digit);
            }
        }
    }
}

/// Words from `column` on. The loops are left to the compiler's vectoriser, since the GPU shares the hash's formula.
void tally_words(CensusTally& tally, const Grid& cells, std::int64_t y, Word column, std::span<Word> occupied) {
    const auto count = static_cast<Word>(occupied.size());
    Word* const HWY_RESTRICT any = occupied.data();
    Word low = 0;
    Word high = 0;
    for (int plane = 0; plane < cells.planes(); ++plane) {
        const Word* const words = &cells.row(y, plane)[column];
        for (std::size_t index = 0; index < count; ++index) {
            const Word place = column + static_cast<Word>(index);
            any[index] |= words[index];
            low += shared::hash_share(0, words[index], place, static_cast<Word>(y), plane);
            high += shared::hash_share(1, words[index], place, static_cast<Word>(y), plane);
        }
    }
    auto counts = hn::Zero(word_lanes);
    for (std::size_t index = 0; index < count; index += words_per_vector) {
        counts = hn::Add(counts, hn::PopulationCount(hn::LoadU(word_lanes, any + index)));
    }
    const Word population = hn::GetLane(hn::SumOfLanes(word_lanes, counts));
    if (population == 0) {
        return;
    }
    const auto is_set = [](Word word) { return word != 0; };
    const auto first = std::find_if(occupied.begin(), occupied.end(), is_set);
    const auto last = std::find_if(occupied.rbegin(), occupied.rend(), is_set).base() - 1;
    const std::int64_t left = (column + (first - occupied.begin())) * word_bits + std::countr_zero(*first);
    const std::int64_t right = (column + (last - occupied.begin())) * word_bits + std::bit_width(*last);
    tally.add(population, low, high, {left, y, right - left, 1});
}

void tally_row(CensusTally& tally, const Grid& cells, std::int64_t y) {
    constexpr std::int64_t piece = 256;
    for (std::int64_t column = 0; column < cells.words_per_row(); column += piece) {
        std::array<Word, piece> occupied{};
        tally_words(tally, cells, y, static_cast<Word>(column),
                    std::span{occupied}.first(std::min(piece, cells.words_per_row() - column)));
    }
}

std::uint64_t churn_gates(int rounds) {
    // Enough chains to hide a gate's latency, and few enough for the registers.
    constexpr std::size_t chains = HWY_TARGET == HWY_AVX3 ? 24 : 12;
    constexpr hn::ScalableTag<std::uint64_t> lanes;
    std::array<hn::Vec<decltype(lanes)>, chains> values{};
#pragma GCC unroll 24
    for (std::size_t chain = 0; chain < chains; ++chain) {
        values[chain] = hn::Iota(lanes, (chain + 1) * rounds);
    }
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 24
        for (std::size_t chain = 2; chain < chains; ++chain) {
            // Zen cores reach their peak only if gates share registers. Elsewhere the compiler would share the work.
            const auto second = values[HWY_TARGET == HWY_AVX3 ? 1 : chain + 1 < chains ? chain + 1 : 2];
            values[chain] = hn::OrAnd(values[chain], values[0], second);
        }
    }
#pragma GCC unroll 24
    for (std::size_t chain = 0; chain < chains; ++chain) {
        [[maybe_unused]] const volatile auto kept = hn::GetLane(hn::SumOfLanes(lanes, values[chain]));
    }
    return (chains - 2) * hn::MaxLanes(lanes) * 64 * rounds;
}

} // namespace

RowRoutines compiled_row_routines() {
    return {append_bits, copy_around, draw_soup, tally_row, churn_gates};
}

} // namespace lifebreak::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebreak {

RowRoutines row_routines(InstructionSet set) {
    return LIFEBREAK_COMPILED_FOR(set, compiled_row_routines)();
}

} // namespace lifebreak
#endif
