#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace lifebreak {

/// Chooses how many generations to step in one call so that the call takes about a given time.
/// Sizes are powers of two, which engines run with the fewest passes.
class BatchSizer {
public:
    explicit BatchSizer(double target_seconds) : target_seconds_{target_seconds} {}

    [[nodiscard]] std::uint64_t next() const { return generations_; }

    void record(std::uint64_t generations, double seconds) {
        const double fitting = static_cast<double>(generations) * target_seconds_ / std::max(seconds, 1e-9);
        // One lucky measurement must not lead to a very long call.
        const double most = std::min(4.0 * static_cast<double>(generations_), 1e12);
        generations_ = std::bit_floor(static_cast<std::uint64_t>(std::clamp(fitting, 1.0, most)));
    }

private:
    double target_seconds_;
    std::uint64_t generations_ = 1;
};

} // namespace lifebreak
