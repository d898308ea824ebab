#include "rules/circuit/gate_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <random>

namespace lifebreak {
namespace {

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

NetlistGate cheapest_filling(const FittingGate& fit) {
    NetlistGate best = fit.gate;
    for (GateTable filling = fit.free; filling != 0; filling = (filling - 1) & fit.free) {
        if (formula_of(fit.gate.table | filling).cost < formula_of(best.table).cost) {
            best.table = fit.gate.table | filling;
        }
    }
    return best;
}

/// Builds a function by splitting it into cases, and then wanders among the netlists that compute it: each step
/// rewires one gate to other inputs that serve as well, which now and then leaves another gate unused.
class GateSearch {
public:
    GateSearch(const PartialFunction& function, Netlist start) : function_{function}, netlist_{std::move(start)} {}

    Netlist run(int steps) {
        if (netlist_.gates().empty()) {
            rebuild(netlist_.add({}), function_);
        }
        Netlist best = netlist_;
        Netlist base = netlist_;
        for (int done = 0; done < steps;) {
            done += descend(steps - done);
            if (netlist_.wire_count() <= base.wire_count() + (below(8) == 0 ? 1 : 0) &&
                netlist_.wire_count() <= best.wire_count() + 1) {
                base = netlist_;
            }
            if (netlist_.wire_count() <= best.wire_count()) {
                netlist_.choose_polarities();
                best = rank(netlist_) < rank(best) ? netlist_ : best;
            }
            netlist_ = base;
            const int wire = any_gate();
            rebuild(wire, netlist_.duty_of(wire, function_.care));
        }
        netlist_ = best;
        for (int wire = netlist_.wire_count() - 1; wire >= netlist_.input_count(); --wire) {
            simplify(std::min(wire, netlist_.wire_count() - 1));
        }
        netlist_.choose_polarities();
        return netlist_;
    }

private:
    static std::pair<int, int> rank(const Netlist& netlist) { return {netlist.wire_count(), netlist.two_input_cost()}; }

    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    int any_gate() { return netlist_.input_count() + below(netlist_.gates().size()); }
    [[nodiscard]] int result() const { return netlist_.wire_count() - 1; }

    /// Rewires until that has long stopped helping. Returns the steps taken.
    int descend(int limit) {
        constexpr int patience_per_gate = 6;
        int done = 0;
        for (int idle = 0; idle < patience_per_gate * std::ssize(netlist_.gates()) && done < limit; ++done) {
            const int before = netlist_.wire_count();
            rewire(any_gate());
            idle = netlist_.wire_count() < before ? 0 : idle + 1;
        }
        return done;
    }

    void rewire(int wire) {
        const PartialFunction duty = netlist_.duty_of(wire, function_.care);
        const std::vector<int> wires = netlist_.independent_of(wire);
        const std::vector<char> dispensable = netlist_.serving_only(wire);
        NetlistGate best = netlist_.gate(wire);
        if (const auto twin = copy_of(duty, wires)) {
            netlist_.replace(wire, *twin, result());
            return;
        }
        int lowest = std::numeric_limits<int>::max();
        for_each_fit(netlist_, duty, best.inputs[below(3)], wires, [&](const FittingGate& fit) {
            const auto [a, b, c] = fit.gate.inputs;
            constexpr int jitter = 1024;
            const int score = (dispensable[a] + dispensable[b] + dispensable[c]) * jitter + below(jitter);
            if (score < lowest) {
                lowest = score;
                best = {fit.gate.table | (fit.free & below(gate_true + 1)), fit.gate.inputs};
            }
        });
        netlist_.replace(wire, best, result());
    }

    /// Swaps a gate for the one that takes the fewest two-input operations.
    void simplify(int wire) {
        const PartialFunction duty = netlist_.duty_of(wire, function_.care);
        const std::vector<int> wires = netlist_.independent_of(wire);
        NetlistGate best = netlist_.gate(wire);
        for (const int kept : netlist_.gate(wire).inputs) {
            for_each_fit(netlist_, duty, kept, wires, [&](const FittingGate& fit) {
                const NetlistGate gate = cheapest_filling(fit);
                best = formula_of(gate.table).cost < formula_of(best.table).cost ? gate : best;
            });
        }
        netlist_.replace(wire, best, result());
    }

    /// A gate that passes on or inverts one of `wires`, if that is all that `goal` needs.
    [[nodiscard]] std::optional<NetlistGate> copy_of(const PartialFunction& goal, std::span<const int> wires) const {
        for (const int wire : wires) {
            std::uint64_t same = 0;
            std::uint64_t different = 0;
            for (int word = 0; word < goal.words() && (same == 0 || different == 0); ++word) {
                same |= goal.care[word] & ~(goal.value[word] ^ netlist_.value(wire)[word]);
                different |= goal.care[word] & (goal.value[word] ^ netlist_.value(wire)[word]);
            }
            if (same == 0 || different == 0) {
                return NetlistGate{different == 0 ? gate_a : gate_a ^ gate_true, {wire, wire, wire}};
            }
        }
        return std::nullopt;
    }

    /// Builds what one gate has to do anew, from cases: a way out of a netlist that no single step improves.
    void rebuild(int wire, const PartialFunction& duty) {
        const int old_result = result();
        std::vector<int> wires = netlist_.independent_of(wire);
        const std::vector<char> dispensable = netlist_.serving_only(wire);
        std::erase_if(wires, [&](int other) { return dispensable[other] != 0; });
        std::vector<int> selectors(netlist_.input_count());
        std::iota(selectors.begin(), selectors.end(), 0);
        for (std::size_t index = 1; index < selectors.size(); ++index) {
            std::swap(selectors[index], selectors[below(index + 1)]);
        }
        const NetlistGate gate = build(duty, wires, selectors);
        netlist_.replace(wire, gate, old_result);
    }

    /// A gate for `goal`, which may need new ones below it; those join `wires`.
    NetlistGate build(const PartialFunction& goal, std::vector<int>& wires, std::span<const int> selectors) {
        std::optional<NetlistGate> found = copy_of(goal, wires);
        for (std::size_t index = 0; index < selectors.size() && !found; ++index) {
            for_each_fit(netlist_, goal, selectors[index], wires, [&](const FittingGate& fit) { found = fit.gate; });
        }
        if (found) {
            return *found;
        }
        const int selector = selectors.front();
        const auto half = [&](std::uint64_t inversion) {
            PartialFunction part = goal;
            for (int word = 0; word < goal.words(); ++word) {
                part.care[word] &= netlist_.value(selector)[word] ^ inversion;
            }
            wires.push_back(netlist_.add(build(part, wires, selectors.subspan(1))));
            return wires.back();
        };
        return {gate_choice, {selector, half(0), half(~std::uint64_t{0})}};
    }

    PartialFunction function_;
    Netlist netlist_;
    std::minstd_rand random_;
};

} // namespace

Netlist search_gates(const PartialFunction& function, int steps) {
    return improve_gates(function, Netlist{function}, steps);
}

Netlist improve_gates(const PartialFunction& function, Netlist start, int steps) {
    return GateSearch{function, std::move(start)}.run(steps);
}

} // namespace lifebreak
