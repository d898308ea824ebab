#include "rules/tables/section.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {

bool Section::next() {
    for (int passed = 1; !rest_.empty(); ++passed) {
        const std::string_view whole = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(whole.size() + 1, rest_.size()));
        line_ = trimmed(whole.substr(0, whole.find('#')));
        if (!line_.empty()) {
            number_ += passed;
            return true;
        }
    }
    return false;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
    const std::string gaps = fmt::format(" \t{}", separators);
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(gaps); start != std::string_view::npos;
         start = text.find_first_not_of(gaps, start + words.back().size())) {
        words.push_back(text.substr(start, text.find_first_of(gaps, start) - start));
    }
    return words;
}

int number_between(std::string_view text, int low, int high, std::string_view meaning) {
    const auto number = to_number<int>(text);
    if (!number || *number < low || *number > high) {
        throw InputError(fmt::format("{} must be from {} to {}, not {}", meaning, low, high, in_quotes(text)));
    }
    return *number;
}

} // namespace lifebreak
