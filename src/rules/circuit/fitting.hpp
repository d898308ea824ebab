#pragma once

#include "rules/circuit/netlist.hpp"

#include <optional>

// Finding the gates that compute a given function from the wires of a netlist.
namespace lifebreak {

/// A gate that does what is asked of it, whatever the `free` entries of its table are.
struct FittingGate {
    NetlistGate gate;
    GateTable free = 0;
};

/// Finds the gates that compute a function from two given wires and any third.
class ThirdInputFinder {
public:
    ThirdInputFinder(const Netlist& netlist, const PartialFunction& goal, int a, int b)
        : netlist_{netlist}, goal_{goal}, a_{a}, b_{b} {
        // Where a and b agree and the goal does not, the third input has to follow the goal or its opposite.
        for (int word = 0; word < goal.words() && !is_sharp(probe_); ++word) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                const std::uint64_t cases = cases_of(quarter, word);
                const std::uint64_t ones = cases & goal.value[word];
                if (ones != 0 && ones != cases && !is_sharp(probe_)) {
                    probe_ = cases;
                    probe_word_ = word;
                }
            }
        }
    }

    [[nodiscard]] std::optional<FittingGate> with(int c) const {
        const TruthTable& third = netlist_.value(c);
        const std::uint64_t differences = (third[probe_word_] ^ goal_.value[probe_word_]) & probe_;
        if (differences != 0 && differences != probe_) {
            return std::nullopt;
        }
        GateTable ones = 0;
        GateTable zeros = 0;
        for (int word = 0; word < goal_.words(); ++word) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                const std::uint64_t cases = cases_of(quarter, word);
                const auto entries = [&](std::uint64_t some) {
                    return (int{(some & ~third[word]) != 0} | int{(some & third[word]) != 0} << 1) << 2 * quarter;
                };
                ones |= entries(cases & goal_.value[word]);
                zeros |= entries(cases & ~goal_.value[word]);
                if ((ones & zeros) != 0) {
                    return std::nullopt;
                }
            }
        }
        return FittingGate{{ones, {a_, b_, c}}, gate_true & ~(ones | zeros)};
    }

private:
    /// Whether it has four cases or more, and so turns most wires away.
    static bool is_sharp(std::uint64_t cases) {
        cases &= cases - 1;
        cases &= cases - 1;
        return (cases & (cases - 1)) != 0;
    }

    [[nodiscard]] std::uint64_t cases_of(int quarter, int word) const {
        const std::uint64_t a = netlist_.value(a_)[word];
        const std::uint64_t b = netlist_.value(b_)[word];
        return goal_.care[word] & ((quarter & 2) != 0 ? a : ~a) & ((quarter & 1) != 0 ? b : ~b);
    }

    const Netlist& netlist_;
    const PartialFunction& goal_;
    int a_;
    int b_;
    std::uint64_t probe_ = 0;
    int probe_word_ = 0;
};

/// Calls `visit` with each gate that computes `goal` from wire `a` and any two of `wires`.
template <typename Visit>
void for_each_fit(const Netlist& netlist, const PartialFunction& goal, int a, std::span<const int> wires, Visit visit) {
    for (std::size_t second = 0; second < wires.size(); ++second) {
        const ThirdInputFinder finder{netlist, goal, a, wires[second]};
        for (const int c : wires.subspan(second + 1)) {
            if (const auto fit = finder.with(c)) {
                visit(*fit);
            }
        }
    }
}

/// The gate with its free entries set so that it takes the fewest instructions.
[[nodiscard]] NetlistGate cheapest_filling(const FittingGate& fit, GateSet set);

/// A gate that passes on or inverts one of `wires`, if that is all that `goal` needs.
[[nodiscard]] std::optional<NetlistGate> copy_of(const Netlist& netlist, const PartialFunction& goal,
                                                 std::span<const int> wires);

} // namespace lifebreak
