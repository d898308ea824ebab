#pragma once

#include "shared/mixing.h"

#include <cstdint>

namespace lifebreak {

/// Random numbers as a pure function of a seed and an occasion, so that no draw depends on how many came before.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : bits_{mixed(0, seed)} {}

    /// Independent random numbers for one tick, ball or purpose.
    [[nodiscard]] SeededRandom of(std::uint64_t occasion) const {
        SeededRandom random = *this;
        random.bits_ = mixed(bits_, occasion);
        return random;
    }

    [[nodiscard]] std::uint32_t bits() const { return bits_; }

    /// A number from `low` to `high`, both included.
    [[nodiscard]] int between(int low, int high) const {
        return low + static_cast<int>(std::uint64_t{bits_} * (std::int64_t{high} - low + 1) >> 32);
    }

private:
    static std::uint32_t mixed(std::uint32_t bits, std::uint64_t value) {
        const std::uint32_t upper = shared::scramble(bits + 0x9e3779b9U + static_cast<std::uint32_t>(value >> 32));
        return shared::scramble(upper ^ static_cast<std::uint32_t>(value));
    }

    std::uint32_t bits_;
};

} // namespace lifebreak
