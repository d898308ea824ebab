#include "gpu/sliced_sums.hpp"

#include "world/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

namespace lifebreak {
namespace {

/// With these a kernel compiles in a few seconds at most.
constexpr std::size_t most_sliced_terms = 320;
constexpr std::size_t most_sliced_intervals = 64;

/// 32 live cells that add 2^digit to the change in a word's sums, or take that off.
struct SlicedTerm {
    /// How many rows before the newest.
    int age = 0;
    /// Where they start in the live cells' grid, from the word's own column.
    int bit = 0;
    int digit = 0;
    bool negative = false;
};

std::vector<SlicedTerm> sliced_terms(const CountingRule& rule, int margin) {
    std::vector<SlicedTerm> terms;
    for (const WeightRun& run : weight_changes(rule)) {
        for (int dx = run.dx.low; dx <= run.dx.high; ++dx) {
            for (unsigned rest = std::abs(run.weight); rest != 0; rest &= rest - 1) {
                terms.push_back({rule.range - run.dy, dx + margin, std::countr_zero(rest), run.weight < 0});
            }
        }
    }
    return terms;
}

/// Writes straight-line code in which each value is one binary digit of 32 cells' sums.
class SlicedCode {
public:
    explicit SlicedCode(int digits) : pending_(digits) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    void line(const std::string& statement) { text_ += fmt::format("    {};\n", statement); }

    /// A name for the expression, which is written only once.
    std::string value(const std::string& expression) {
        const auto [entry, is_new] = names_.try_emplace(expression, fmt::format("v{}", names_.size()));
        if (is_new) {
            line(fmt::format("uint {} = {}", entry->second, expression));
        }
        return entry->second;
    }

    /// Three of a weight are added as soon as they are there, so that few values are alive at a time.
    void add(const std::string& bits, std::size_t digit) {
        if (digit < pending_.size()) {
            pending_[digit].push_back(bits);
            if (pending_[digit].size() == 3) {
                carry_from(digit);
            }
        }
    }

    /// The sum's digits, the lowest first. Each must have been given something.
    std::vector<std::string> total() {
        std::vector<std::string> digits;
        for (std::size_t digit = 0; digit < pending_.size(); ++digit) {
            if (pending_[digit].size() == 2) {
                pending_[digit].emplace_back("0u");
                carry_from(digit);
            }
            digits.push_back(pending_[digit].front());
        }
        return digits;
    }

    /// Where the number in `digits`, plus `first`, is in the set.
    std::string is_in(const CountSet& counts, std::span<const std::string> digits, int first) {
        const int last = first + (1 << digits.size()) - 1;
        const auto overlap = std::ranges::lower_bound(counts.intervals(), first, {}, &Interval::high);
        if (overlap == counts.intervals().end() || overlap->low > last) {
            return "0u";
        }
        if (overlap->low <= first && overlap->high >= last) {
            return "~0u";
        }
        const auto lower = digits.first(digits.size() - 1);
        const std::string low = is_in(counts, lower, first);
        const std::string high = is_in(counts, lower, first + (1 << lower.size()));
        return low == high ? low : value(fmt::format("{0} & {1} | ~{0} & {2}", digits.back(), high, low));
    }

private:
    void carry_from(std::size_t digit) {
        const std::vector<std::string> in = std::move(pending_[digit]);
        const std::string odd = value(fmt::format("{} ^ {}", in[0], in[1]));
        pending_[digit] = {value(fmt::format("{} ^ {}", odd, in[2]))};
        add(value(fmt::format("{0} & {1} | ~{0} & {2}", odd, in[2], in[0])), digit + 1);
    }

    std::string text_;
    std::map<std::string, std::string> names_;
    std::vector<std::vector<std::string>> pending_;
};

/// For each word of the live cells' rows that the terms use, the oldest row that it is needed from.
std::map<int, int> oldest_uses(std::span<const SlicedTerm> terms) {
    std::map<int, int> ages;
    for (const SlicedTerm& term : terms) {
        for (const int word : {term.bit / word_bits, (term.bit + word_bits - 1) / word_bits}) {
            ages[word] = std::max(ages[word], term.age);
        }
    }
    return ages;
}

} // namespace

int words_worth_keeping(const vulkan::DeviceInfo& device) {
    // A software device moves a value on its stack in a cycle or two, and takes some tens for a load.
    return device.is_software() ? 1024 : 40;
}

std::optional<SlicedKernel> sliced_kernel(const CountingRule& rule, int margin, int most_kept_words) {
    const std::vector<SlicedTerm> terms = sliced_terms(rule, margin);
    if (!rule.state_weights.empty() || terms.empty() || terms.size() > most_sliced_terms ||
        rule.birth.intervals().size() + rule.survival.intervals().size() > most_sliced_intervals) {
        return std::nullopt;
    }
    const std::map<int, int> ages = oldest_uses(terms);
    int kept_words = 0;
    for (const auto& [word, age] : ages) {
        kept_words += age;
    }
    const bool keeps = kept_words <= most_kept_words;

    // Sums are kept less the lowest that there can be, so that none is negative.
    const Interval sums = sum_bounds(rule);
    const int digits = static_cast<int>(std::bit_width(static_cast<unsigned>(sums.high - sums.low)));
    SlicedCode code{digits};
    const auto word_at = [&](int word, int age) {
        return keeps && age > 0 ? fmt::format("kept{}_{}", word, age)
                                : code.value(fmt::format("load_live({}u, {}u)", word, age));
    };
    // What is taken off is added as its opposite, which is too much by its weight.
    int excess = 0;
    for (const SlicedTerm& term : terms) {
        const int shift = term.bit % word_bits;
        const std::string low = word_at(term.bit / word_bits, term.age);
        const std::string cells = shift == 0
                                      ? low
                                      : fmt::format("{} >> {} | {} << {}", low, shift,
                                                    word_at(term.bit / word_bits + 1, term.age), word_bits - shift);
        code.add(code.value(fmt::format("{}({})", term.negative ? "~" : "", cells)), term.digit);
        excess += term.negative ? 1 << term.digit : 0;
    }
    std::string declarations;
    for (int digit = 0; digit < digits; ++digit) {
        declarations += fmt::format("uint sum{} = {};\n", digit, (-sums.low >> digit & 1) != 0 ? "~0u" : "0u");
        code.add(fmt::format("sum{}", digit), digit);
        if ((-excess >> digit & 1) != 0) {
            code.add("~0u", digit);
        }
    }
    const std::vector<std::string> total = code.total();
    code.line("births = " + code.is_in(rule.birth, total, sums.low));
    code.line("survivals = " + code.is_in(rule.survival, total, sums.low - own_share(rule)));
    for (int digit = 0; digit < digits; ++digit) {
        code.line(fmt::format("sum{} = {}", digit, total[digit]));
    }
    for (const auto& [word, oldest] : ages) {
        for (int age = keeps ? oldest : 0; age > 0; --age) {
            declarations += fmt::format("uint kept{}_{} = 0u;\n", word, age);
            code.line(fmt::format("kept{}_{} = {}", word, age, word_at(word, age - 1)));
        }
    }
    constexpr double work_per_statement = 3;
    constexpr double memory_work = 400;
    return SlicedKernel{
        {"step_sliced.comp",
         {{"RANGE", rule.range}},
         fmt::format("{}void take_row(out uint births, out uint survivals) {{\n{}}}\n", declarations, code.text())},
        memory_work + work_per_statement * static_cast<double>(std::ranges::count(code.text(), '\n'))};
}

} // namespace lifebreak
