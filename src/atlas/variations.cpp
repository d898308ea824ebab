#include "atlas/variations.hpp"

#include "patterns/history_states.hpp"
#include "rules/hensel.hpp"
#include "rules/spellings.hpp"
#include "support/text.hpp"
#include "world/state_mapping.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

/// Up to range 2's square, each count gets a tile.
constexpr int most_counts_to_list = 24;
/// A wide rule gets this many variations of its births, and as many of its survivals.
constexpr std::size_t most_edge_moves = 24;

/// Collects the variations of a rule's births, or of its survivals.
class VariationList {
public:
    VariationList(const Rule& rule, bool alive, std::vector<Variation>& found)
        : rule_{rule}, alive_{alive}, found_{found} {}

    void add_each_count() {
        for (int count = 0; count <= neighbour_count(rule_); ++count) {
            set_counts({count, count}, !counts().contains(count));
        }
    }

    /// One count hardly shows among thousands, so each edge also moves by larger shares of the neighbourhood.
    void add_edge_moves() {
        const int most = neighbour_count(rule_);
        const std::size_t limit = found_.size() + most_edge_moves;
        for (const int step : {1, std::max(most / 50, 2), std::max(most / 20, 3)}) {
            for (const Interval run : counts().intervals()) {
                if (found_.size() + 4 > limit) {
                    return;
                }
                set_counts({std::max(run.low - step, 0), run.low - 1}, true);
                set_counts({run.low, std::min(run.low + step - 1, run.high)}, false);
                set_counts({std::max(run.high - step + 1, run.low), run.high}, false);
                set_counts({run.high + 1, std::min(run.high + step, most)}, true);
            }
        }
        for (int eighth = 1; counts().empty() && eighth <= 4; ++eighth) {
            set_counts({most * eighth / 8, most * (eighth + 1) / 8}, true);
        }
    }

    /// A count that holds in some arrangements only is both filled and cleared, and has its Hensel letters toggled.
    void add_table_counts() {
        const unsigned neighbours = neighbours_in_use();
        const Neighbourhood grid = is_hexagonal(rule_) ? Neighbourhood::hexagonal : Neighbourhood::moore;
        for (int count = 0; count <= std::popcount(neighbours); ++count) {
            const BlockTable filled = with_count(neighbours, count, true);
            const BlockTable cleared = with_count(neighbours, count, false);
            add_table(filled, true, std::to_string(count));
            add_table(cleared, false, std::to_string(count));
            if (filled != own_table() && cleared != own_table() && is_isotropic(own_table(), grid)) {
                add_each_letter(count, grid);
            }
        }
    }

    void add_each_letter(int count, Neighbourhood grid = Neighbourhood::moore) {
        for (const HenselCondition& condition : hensel_conditions(count, grid)) {
            BlockTable table = block_table(rule_);
            const bool present = !has_condition(table, condition, alive_);
            set_condition(table, condition, alive_, present);
            add_table(table, present, fmt::format("{}{}", count, condition.letter));
        }
    }

private:
    [[nodiscard]] const CountingRule& counting() const { return rule_.get<CountingRule>(); }
    [[nodiscard]] const BlockTable& own_table() const { return rule_.get<TableRule>().table; }
    [[nodiscard]] const CountSet& counts() const { return alive_ ? counting().survival : counting().birth; }

    void set_counts(Interval run, bool present) {
        if (run.low > run.high) {
            return;
        }
        CountingRule varied = counting();
        CountSet& changed = alive_ ? varied.survival : varied.birth;
        present ? changed.add(run) : changed.remove(run);
        // The change is named in the numbers that the rule is spelled with.
        const int centre = alive_ && counting().spelled_with_centre ? 1 : 0;
        add(varied, present,
            run.low == run.high ? std::to_string(run.low + centre)
                                : fmt::format("{}..{}", run.low + centre, run.high + centre));
    }

    /// The smallest of the usual neighbourhoods that the table looks no further than.
    [[nodiscard]] unsigned neighbours_in_use() const {
        const BlockTable& table = own_table();
        for (const auto shape : {Neighbourhood::von_neumann, Neighbourhood::hexagonal}) {
            const unsigned seen = neighbour_bits(shape) | centre_bit;
            unsigned block = 0;
            while (block < table.size() && table[block] == table[block & seen]) {
                ++block;
            }
            if (block == table.size()) {
                return neighbour_bits(shape);
            }
        }
        return neighbour_bits(Neighbourhood::moore);
    }

    [[nodiscard]] BlockTable with_count(unsigned neighbours, int count, bool present) const {
        BlockTable table = own_table();
        for (unsigned block = 0; block < table.size(); ++block) {
            if (((block & centre_bit) != 0) == alive_ && std::popcount(block & neighbours) == count) {
                table[block] = present;
            }
        }
        return table;
    }

    void add_table(const BlockTable& table, bool added, const std::string& what) {
        add(TableRule{.states = rule_.states(), .table = table}, added, what);
    }

    void add(const Rule& varied, bool added, const std::string& what) {
        Rule rule = normalized(varied);
        if (rule != rule_ && std::ranges::find(found_, rule, &Variation::rule) == found_.end()) {
            found_.push_back({std::move(rule), fmt::format("{}{}{}", added ? '+' : '-', alive_ ? 'S' : 'B', what)});
        }
    }

    const Rule& rule_;
    bool alive_;
    std::vector<Variation>& found_;
};

/// Each row of three above a cell but the empty one, turned on or off.
std::vector<Variation> wolfram_variations(int number) {
    std::vector<Variation> found;
    for (int above = 1; above < 8; ++above) {
        const bool added = (number >> above & 1) == 0;
        found.push_back(
            {normalized(wolfram_rule(number ^ 1 << above)), fmt::format("{}{:03b}", added ? '+' : '-', above)});
    }
    return found;
}

} // namespace

Grid without_marks(Grid cells, const Rule& rule) {
    return rule.get_if<HistoryRule>() != nullptr ? mapped(cells, odd_states_alive) : std::move(cells);
}

std::vector<Variation> variations_of(const Rule& given) {
    if (const auto* tree = given.get_if<TreeRule>()) {
        throw InputError(fmt::format("{} is a rule file, which has no rules one change away. Choose a rule that counts "
                                     "neighbours, such as Life",
                                     in_quotes(tree->file->name)));
    }
    const Rule rule = rule_of_live_cells(given);
    if (const auto* table = rule.get_if<TableRule>(); table != nullptr && wolfram_number(*table)) {
        return wolfram_variations(wolfram_number(*table).value_or(0));
    }
    std::vector<Variation> found;
    for (const bool alive : {false, true}) {
        VariationList list{rule, alive, found};
        rule.visit([&](const TableRule& /*table*/) { list.add_table_counts(); },
                   [&](const CountingRule& /*counting*/) {
                       neighbour_count(rule) <= most_counts_to_list ? list.add_each_count() : list.add_edge_moves();
                   },
                   [](const auto& /*other*/) {});
    }
    return found;
}

std::vector<Variation> letter_variations_of(const Rule& rule) {
    std::vector<Variation> found;
    if (rule.get_if<TreeRule>() != nullptr || !has_block_table(rule) || !is_isotropic(block_table(rule))) {
        return found;
    }
    for (const bool alive : {false, true}) {
        // Counts 0 and 8 have no letters.
        for (int count = 1; count < 8; ++count) {
            VariationList{rule, alive, found}.add_each_letter(count);
        }
    }
    return found;
}

} // namespace lifebreak
