#include "support/near_misses.hpp"

#include <algorithm>
#include <numeric>

namespace lifebreak {
namespace {

/// An edit adds, drops or changes a letter, or swaps two neighbours.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before_last(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before_last[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::vector<std::size_t> near_misses(std::string_view typed, std::span<const std::string> words) {
    constexpr std::size_t most_shown = 3;
    constexpr std::size_t shortest_start = 4;
    const std::size_t most_edits = std::min<std::size_t>(typed.size() / 4, 3);
    const auto distance_to = [&](std::string_view word) {
        const bool in_reach = typed.size() <= word.size() + most_edits && word.size() <= typed.size() + most_edits;
        if (const std::size_t edits = in_reach ? edits_between(typed, word) : most_edits + 1; edits <= most_edits) {
            return edits;
        }
        return most_edits + (typed.size() >= shortest_start && word.starts_with(typed) ? 1 : 2);
    };
    std::size_t nearest = most_edits + 1;
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::size_t distance = distance_to(words[index]);
        if (distance < nearest) {
            nearest = distance;
            found.clear();
        }
        const bool is_new =
            std::ranges::none_of(found, [&](std::size_t other) { return words[other] == words[index]; });
        if (distance == nearest && is_new && found.size() < most_shown) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace lifebreak
