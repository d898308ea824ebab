#include "rules/spellings.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <array>

namespace lifebreak {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned bits_per_digit = 6;
constexpr std::array shortest_map_first{Neighbourhood::von_neumann, Neighbourhood::hexagonal, Neighbourhood::moore};

/// A MAP lists one outcome for each setting of the cells that its neighbourhood looks at.
class MapLayout {
public:
    MapLayout(Neighbourhood neighbourhood, int states) {
        // Golly's two-state algorithms read a hexagonal MAP's rows from the south up, and its Generations one does not.
        const int down = neighbourhood == Neighbourhood::hexagonal && states == 2 ? -1 : 1;
        for (const int dy : {-down, 0, down}) {
            const Interval row = neighbourhood_row(neighbourhood, 1, dy);
            for (int dx = row.low; dx <= row.high; ++dx) {
                cells_.push_back(block_bit(dx, dy));
            }
        }
    }

    [[nodiscard]] std::size_t digits() const { return (1U << cells_.size()) / bits_per_digit + 1; }

    [[nodiscard]] BlockTable decode(std::string_view text) const {
        BlockTable table;
        for (unsigned block = 0; block < table.size(); ++block) {
            const unsigned at = position(block);
            table[block] = (base64_digits.find(text[at / bits_per_digit]) & bit_in_digit(at)) != 0;
        }
        return table;
    }

    [[nodiscard]] std::string encode(const BlockTable& table) const {
        std::vector<unsigned> values(digits());
        for (unsigned block = 0; block < table.size(); ++block) {
            const unsigned at = position(block);
            values[at / bits_per_digit] |= table[block] ? bit_in_digit(at) : 0;
        }
        std::string text;
        for (const unsigned value : values) {
            text += base64_digits[value];
        }
        return text;
    }

private:
    static unsigned bit_in_digit(unsigned position) { return 32U >> position % bits_per_digit; }

    [[nodiscard]] unsigned position(unsigned block) const {
        unsigned result = 0;
        for (const unsigned cell : cells_) {
            result = 2 * result + ((block & cell) != 0 ? 1 : 0);
        }
        return result;
    }

    /// Their bits in a block, the most significant in the MAP first.
    std::vector<unsigned> cells_;
};

} // namespace

Rule parse_map(std::string_view text) {
    for (const Neighbourhood neighbourhood : shortest_map_first) {
        const std::size_t digits = MapLayout{neighbourhood, 2}.digits();
        if (text.size() < digits) {
            break;
        }
        // The slash is also a base64 digit, so the length decides where the states begin.
        std::string_view rest = text.substr(digits);
        rest.remove_prefix(rest.starts_with("==") ? 2 : 0);
        if (!rest.empty() && (rest[0] != '/' || rest.size() > std::string_view{"/C256"}.size())) {
            continue;
        }
        if (const auto wrong = text.find_first_not_of(base64_digits); wrong < digits) {
            throw InputError(
                fmt::format("{} is not a base64 character", in_quotes(first_character(text.substr(wrong)))));
        }
        rest.remove_prefix(std::min(rest.find_first_not_of("/CcGg"), rest.size()));
        const int states = rest.empty() ? 2 : parse_rule_number(rest, "the number of states");
        return TableRule{.states = states, .table = MapLayout{neighbourhood, states}.decode(text)};
    }
    throw InputError(fmt::format("MAP takes 86, 22 or 6 base64 characters, not {}", text.size()));
}

std::string spell_map(const Rule& rule) {
    const BlockTable table = block_table(rule);
    std::string digits;
    for (const Neighbourhood neighbourhood : shortest_map_first) {
        const MapLayout layout{neighbourhood, rule.states()};
        digits = layout.encode(table);
        if (layout.decode(digits) == table) {
            break;
        }
    }
    return rule.states() == 2 ? "MAP" + digits : fmt::format("MAP{}/{}", digits, rule.states());
}

} // namespace lifebreak
