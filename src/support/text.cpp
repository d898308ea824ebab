#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace lifebreak {
namespace {

struct Scaled {
    double value;
    std::string_view prefix;
};

Scaled scaled(double value, double base) {
    constexpr std::array prefixes{"", "K", "M", "G", "T", "P", "E"};
    std::size_t power = 0;
    for (; value >= base - 0.5 && power + 1 < prefixes.size(); ++power) {
        value /= base;
    }
    return {value, prefixes[power]};
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
    std::string result{text};
    std::ranges::transform(result, result.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return result;
}

std::string capitalised(std::string_view word) {
    std::string text{word};
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string printable(std::string_view text) {
    std::string result;
    unsigned char previous = 0;
    for (const unsigned char byte : text) {
        // Terminals also obey U+0080 to U+009F, which UTF-8 writes as C2 80 to C2 9F.
        const bool upper_control = previous == 0xc2 && byte >= 0x80 && byte < 0xa0;
        if (upper_control) {
            result.pop_back();
        }
        if (upper_control || (std::iscntrl(byte) != 0 && byte != '\n')) {
            result += fmt::format("\\x{:02x}", byte);
        } else {
            result += static_cast<char>(byte);
        }
        previous = byte;
    }
    return result;
}

std::string on_one_line(std::string_view text) {
    return fmt::format("{}", fmt::join(split(printable(text), '\n'), "\\n"));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 100;
    const std::string_view shown = whole_characters(text.substr(0, text.find('\n')), longest);
    return fmt::format("\"{}{}\"", printable(shown), shown.size() < text.size() ? "..." : "");
}

std::string with_commas(std::uint64_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string with_si_prefix(double number) {
    const auto [value, prefix] = scaled(number, 1000);
    return fmt::format("{:.3g}{}{}", value, prefix.empty() ? "" : " ", prefix);
}

std::string describe_bytes(std::uint64_t bytes) {
    const auto [value, prefix] = scaled(static_cast<double>(bytes), 1024);
    const std::string exact = with_commas(bytes) + " bytes";
    return prefix.empty() ? exact : fmt::format("{} ({:.1f} {}iB)", exact, value, prefix);
}

} // namespace lifebreak
