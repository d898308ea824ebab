// Soups and hashes. Users store both, so these functions must never change.
#ifndef SHARED_MIXING_H
#define SHARED_MIXING_H

#include "language.h"

SHARED_BEGIN

// A soup's density is a whole number of 2^-24ths.
SHARED_CONSTANT uint density_bits = 24U;

// A permutation in which each input bit affects every output bit; the constants are MurmurHash3's.
SHARED_FUNCTION uint scramble(uint value) {
    value = (value ^ (value >> 16U)) * 0x85ebca6bU;
    value = (value ^ (value >> 13U)) * 0xc2b2ae35U;
    return value ^ (value >> 16U);
}

// A word has two keys, so that no two of a huge world's words share all their draws.
SHARED_FUNCTION uint soup_first_key(uint seed_low, uint column, uint y) {
    return scramble(scramble(scramble(seed_low + 0x9e3779b9U) ^ y) + column);
}

SHARED_FUNCTION uint soup_second_key(uint seed_high, uint column, uint y) {
    return scramble(scramble(scramble(seed_high + 0x7f4a7c15U) ^ column) + y);
}

// Each binary digit of the density, lowest first, halves the chance of being alive or of being dead.
SHARED_FUNCTION uint soup_draw(uint cells, uint first_key, uint second_key, uint density, uint digit) {
    uint coins = scramble(first_key + scramble(second_key ^ digit));
    return (density & digit) != 0U ? cells | coins : cells & coins;
}

// Cells 32 * column to 32 * column + 31 of row y.
SHARED_FUNCTION uint soup_word(uint seed_low, uint seed_high, uint density, uint column, uint y) {
    if (density == 0U || density >= 1U << density_bits) {
        return density == 0U ? 0U : ~0U;
    }
    uint first_key = soup_first_key(seed_low, column, y);
    uint second_key = soup_second_key(seed_high, column, y);
    uint cells = 0U;
    uint lowest_digit = density & (0U - density);
    for (uint digit = lowest_digit; digit < 1U << density_bits; digit <<= 1U) {
        cells = soup_draw(cells, first_key, second_key, density, digit);
    }
    return cells;
}

// A word's share of one 32-bit half of the world's hash. Shares are added, so any order gives the same sum, and an
// empty word has none, so unused planes do not matter.
SHARED_FUNCTION uint hash_share(uint which_half, uint word, uint column, uint y, uint plane) {
    uint place = scramble(scramble(y + (which_half + 1U) * 0x9e3779b9U) + column * 8U + plane);
    return word == 0U ? 0U : scramble(scramble(word + which_half) ^ place);
}

SHARED_END

#endif
