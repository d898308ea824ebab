#pragma once

#include "cpu/simd/processor.hpp"
#include "world/pass_guard.hpp"
#include "world/space.hpp"

#include <memory>

namespace lifebreak {

/// Applies one rule to worlds of one size.
class Stepper {
public:
    Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    virtual ~Stepper() = default;

    /// How it steps, in words for a report.
    [[nodiscard]] virtual std::string method() const = 0;
    /// The most that one pass does; a power of two.
    [[nodiscard]] virtual int generations_per_pass() const { return 1; }
    /// One pass over the world, which makes `to` from 1 to `most` generations later than `from`. Returns how many.
    /// If the guard drops the pass, `to` is of no use.
    virtual int advance(const Grid& from, Grid& to, std::uint64_t most, PassGuard& guard) = 0;
};

/// For a plain torus, or a plane with dead edges.
[[nodiscard]] std::unique_ptr<Stepper> make_stepper(Processor& processor, const Rule& rule, const Space& world);

} // namespace lifebreak
