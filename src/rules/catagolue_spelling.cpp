#include "rules/catagolue_spelling.hpp"

#include "rules/spellings.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lifebreak {
namespace {

/// Removes a letter and the digits after it from the front of `text`, and returns the digits.
std::string_view take_lettered_number(std::string_view& text, char letter) {
    if (!text.starts_with(letter)) {
        return {};
    }
    const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
    const std::string_view digits = text.substr(1, end - 1);
    text.remove_prefix(end);
    return digits;
}

/// "34t45" becomes "34..45".
std::string interval_from_catagolue(std::string_view text) {
    const std::size_t to = std::min(text.find('t'), text.size());
    return fmt::format("{}..{}", parse_rule_number(text.substr(0, to), "a count"),
                       parse_rule_number(text.substr(std::min(to + 1, text.size())), "t and a count"));
}

/// The lowest bit of the last digit stands for one neighbour.
std::string counts_from_hexadecimal(std::string_view digits, std::int64_t range, bool with_zero) {
    if (std::ssize(digits) != range * (range + 1)) {
        throw InputError(fmt::format("range {} needs {} hexadecimal digits after b and after s, not {}", range,
                                     range * (range + 1), digits.size()));
    }
    std::vector<std::size_t> counts(with_zero ? 1 : 0);
    for (std::size_t place = 0; place < digits.size(); ++place) {
        const std::string_view digit = digits.substr(digits.size() - 1 - place, 1);
        const std::size_t bits = std::string_view{"0123456789abcdef"}.find(digit);
        if (bits == std::string_view::npos) {
            throw InputError(fmt::format("{} is no hexadecimal digit", in_quotes(digit)));
        }
        for (std::size_t bit = 0; bit < 4; ++bit) {
            if ((bits >> bit & 1U) != 0) {
                counts.push_back(4 * place + bit + 1);
            }
        }
    }
    return fmt::to_string(fmt::join(counts, ","));
}

} // namespace

std::optional<std::string> ranged_from_catagolue(std::string_view text) {
    const std::string_view states = take_lettered_number(text, 'g');
    const std::string_view range = take_lettered_number(text, 'r');
    const std::size_t survival_at = text.find('s');
    if (range.empty() || !text.starts_with('b') || survival_at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view birth = text.substr(1, survival_at - 1);
    std::string_view survival = text.substr(survival_at + 1);
    const std::string start = fmt::format("r{},c{}", range, states.empty() ? "2" : states);
    if (text.find('t') != std::string_view::npos) {
        return fmt::format("{},m1,s{},b{},nm", start, interval_from_catagolue(survival),
                           interval_from_catagolue(birth));
    }
    const bool survives_alone = survival.ends_with('z');
    survival.remove_suffix(survives_alone ? 1 : 0);
    const int reach = parse_rule_number(range, "the range");
    return fmt::format("{},s{},b{}", start, counts_from_hexadecimal(survival, reach, survives_alone),
                       counts_from_hexadecimal(birth, reach, false));
}

} // namespace lifebreak
