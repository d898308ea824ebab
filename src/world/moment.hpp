#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace lifebreak {

/// A place in a world's past. Each generation and each edit adds one. It has 128 bits, since one run may take all 64.
class Moment {
public:
    constexpr Moment(std::uint64_t count = 0) : low_{count} {}

    constexpr Moment& operator+=(std::uint64_t count) {
        low_ += count;
        high_ += low_ < count ? 1 : 0;
        return *this;
    }
    constexpr Moment& operator-=(std::uint64_t count) {
        high_ -= low_ < count ? 1 : 0;
        low_ -= count;
        return *this;
    }
    constexpr Moment operator+(std::uint64_t count) const { return Moment{*this} += count; }
    constexpr Moment operator-(std::uint64_t count) const { return Moment{*this} -= count; }
    /// How far this is after a moment that is no later, or 2^64 - 1 if that is further.
    [[nodiscard]] constexpr std::uint64_t since(Moment earlier) const {
        return (*this - earlier.low_).high_ == earlier.high_ ? low_ - earlier.low_
                                                             : std::numeric_limits<std::uint64_t>::max();
    }
    constexpr std::strong_ordering operator<=>(const Moment& other) const {
        return high_ != other.high_ ? high_ <=> other.high_ : low_ <=> other.low_;
    }
    bool operator==(const Moment&) const = default;

private:
    std::uint64_t high_ = 0;
    std::uint64_t low_;
};

} // namespace lifebreak
