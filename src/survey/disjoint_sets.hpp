#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace lifebreak {

/// The numbers below a count, in sets that can be joined. A set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    [[nodiscard]] std::size_t set_of(std::size_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(std::size_t a, std::size_t b) {
        a = set_of(a);
        b = set_of(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::size_t> parents_;
};

} // namespace lifebreak
