#pragma once

#include "rules/count_set.hpp"

#include <bitset>
#include <cstdint>
#include <variant>

namespace lifebreak {

constexpr int max_states = 256;
constexpr int max_range = 500;

enum class Neighbourhood {
    moore,       ///< the whole square
    von_neumann, ///< the diamond
    circular,    ///< closer than range + 1/2
    hexagonal,   ///< the square without north-east and south-west; range 1 only
};

/// Whether the centre of a 3x3 block is alive next, for each of the 512 blocks. See `block_bit`.
using BlockTable = std::bitset<512>;

/// The bit that stands for a cell in a block's number: north-west is the highest, and y grows southwards.
constexpr unsigned block_bit(int dx, int dy) {
    return 1U << (4 - 3 * dy - dx);
}
constexpr unsigned centre_bit = block_bit(0, 0);

// In both kinds of rule, state 0 is dead and state 1 alive, and only state 1 counts as a neighbour. A live cell that
// does not survive goes up one state a generation until it reaches `states`, which is 0 again.

/// A rule that goes by the number of live neighbours: Life-like, Generations, Larger than Life and HROT.
struct CountingRule {
    int states = 2;
    int range = 1;
    Neighbourhood neighbourhood = Neighbourhood::moore;
    /// Counts of live neighbours, never including the cell itself.
    CountSet birth{3};
    CountSet survival{2, 3};
    /// Spelling only: Larger than Life's M1, which writes survival counts one higher.
    bool spelled_with_centre = false;

    bool operator==(const CountingRule&) const = default;
};

/// A rule that goes by the arrangement of the eight nearest neighbours: Hensel's and MAP rules.
struct TableRule {
    int states = 2;
    BlockTable table;

    bool operator==(const TableRule&) const = default;
};

/// A rule of any kind. Every notation parses to this value, and every engine is built from it. The default is Life.
class Rule {
public:
    Rule() = default;
    Rule(CountingRule rule) : kind_{std::move(rule)} {}
    Rule(const TableRule& rule) : kind_{rule} {}

    [[nodiscard]] int states() const;
    [[nodiscard]] Rule with_states(int states) const;
    /// How far a cell looks along a row or a column.
    [[nodiscard]] int range() const;
    /// The cells within that range that can matter.
    [[nodiscard]] Neighbourhood neighbourhood() const;

    /// Calls whichever of the functions takes this rule's kind. Leaving a kind out does not compile.
    template <typename... Functions>
    decltype(auto) visit(Functions... functions) const {
        struct Overloads : Functions... {
            using Functions::operator()...;
        };
        return std::visit(Overloads{functions...}, kind_);
    }
    /// Null for a rule of another kind.
    template <typename Kind>
    [[nodiscard]] const Kind* get_if() const {
        return std::get_if<Kind>(&kind_);
    }
    /// For where the kind is known, as it is for any range above 1.
    template <typename Kind>
    [[nodiscard]] const Kind& get() const {
        return std::get<Kind>(kind_);
    }

    bool operator==(const Rule&) const = default;

private:
    std::variant<CountingRule, TableRule> kind_;
};

/// The one value among those that mean `rule` which the parser would give: a table that only counts becomes counts,
/// and counts that cannot occur are dropped. Call it after changing fields. Throws InputError past the limits.
[[nodiscard]] Rule normalized(const Rule& rule);
[[nodiscard]] CountingRule normalized(CountingRule rule);

/// The offsets dx that belong to the neighbourhood in row `dy`, the cell itself included; |dy| <= range.
[[nodiscard]] Interval neighbourhood_row(Neighbourhood neighbourhood, int range, int dy);
[[nodiscard]] inline Interval neighbourhood_row(const CountingRule& rule, int dy) {
    return neighbourhood_row(rule.neighbourhood, rule.range, dy);
}

/// The highest count that can occur.
[[nodiscard]] int neighbour_count(const Rule& rule);

/// The table of any rule of range 1.
[[nodiscard]] BlockTable block_table(const Rule& rule);

/// The bits of a block's number that a neighbourhood of range 1 looks at, without the centre.
[[nodiscard]] unsigned neighbour_bits(Neighbourhood neighbourhood);

/// How many bits a cell's state takes.
[[nodiscard]] int plane_count(const Rule& rule);

/// The memory that the rule holds beyond its own size.
[[nodiscard]] std::size_t heap_bytes_of(const Rule& rule);

/// Whether empty space comes alive (B0).
[[nodiscard]] bool fills_empty_space(const Rule& rule);
/// The generations after which empty space looks the same again: 1 unless the rule makes it flash.
[[nodiscard]] std::uint64_t strobe_period(const Rule& rule);
/// Everywhere but on a plain torus, a world holds the cells that differ from empty space, as in Golly. This says
/// whether that space is alive under a two-state rule, so that the cells held are the dead ones.
[[nodiscard]] inline bool empty_space_is_alive(const Rule& rule, bool odd_generation) {
    return fills_empty_space(rule) && (odd_generation || strobe_period(rule) == 1);
}

} // namespace lifebreak
