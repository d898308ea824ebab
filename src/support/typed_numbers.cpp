#include "support/typed_numbers.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <limits>
#include <string>

namespace lifebreak {
namespace {

/// Separators must set off every three digits, since "1,5" may mean one and a half.
std::optional<std::uint64_t> from_groups(std::string_view text) {
    const std::size_t first = text.find_first_of(", _");
    if (first == std::string_view::npos) {
        return to_number<std::uint64_t>(text);
    }
    std::string digits{text};
    std::erase(digits, text[first]);
    std::string with_only_commas{text};
    std::ranges::replace(with_only_commas, text[first], ',');
    const auto number = to_number<std::uint64_t>(digits);
    return number && with_commas(*number) == with_only_commas ? number : std::nullopt;
}

/// factor * base^exponent, if all three are there and it fits.
std::optional<std::uint64_t> times_power(std::optional<std::uint64_t> factor, std::optional<std::uint64_t> base,
                                         std::optional<std::uint8_t> exponent) {
    if (!factor || !base || !exponent) {
        return std::nullopt;
    }
    std::uint64_t product = *factor;
    for (int done = 0; done < *exponent; ++done) {
        if (*base != 0 && product > std::numeric_limits<std::uint64_t>::max() / *base) {
            return std::nullopt;
        }
        product *= *base;
    }
    return product;
}

/// A double would round a count past 2^53, so the digits are shifted instead.
std::optional<std::uint64_t> from_scientific(std::string_view mantissa, std::string_view exponent) {
    const std::size_t point = std::min(mantissa.find('.'), mantissa.size());
    std::string_view fraction = mantissa.substr(std::min(point + 1, mantissa.size()));
    fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    const auto places = to_number<std::uint8_t>(exponent.substr(exponent.starts_with('+') ? 1 : 0));
    if (!places || *places < fraction.size()) {
        return std::nullopt;
    }
    return times_power(to_number<std::uint64_t>(std::string{mantissa.substr(0, point)}.append(fraction)), 10,
                       static_cast<std::uint8_t>(*places - fraction.size()));
}

} // namespace

std::optional<std::uint64_t> to_typed_count(std::string_view text) {
    text = trimmed(text);
    const std::size_t mark = text.find_first_of("eE^");
    if (mark == std::string_view::npos) {
        return from_groups(text);
    }
    const std::string_view before = text.substr(0, mark);
    const std::string_view after = text.substr(mark + 1);
    return text[mark] == '^' ? times_power(1, to_number<std::uint64_t>(before), to_number<std::uint8_t>(after))
                             : from_scientific(before, after);
}

std::optional<double> to_typed_share(std::string_view text) {
    text = trimmed(text);
    const bool percent = text.ends_with('%');
    std::string number{trimmed(text.substr(0, text.size() - (percent ? 1 : 0)))};
    std::ranges::replace(number, ',', '.');
    // Moving the point in the text makes 7% exactly the double that 0.07 is.
    return to_number<double>(percent ? number + "e-2" : number);
}

} // namespace lifebreak
