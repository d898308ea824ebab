#include "rules/rule_tree.hpp"

#include <utility>

namespace lifebreak {

TreeLookup::TreeLookup(const RuleTree& tree) : states{tree.states} {
    std::size_t previous = 0;
    for (auto level = tree.levels.begin(); level != tree.levels.end();) {
        const std::size_t nodes = level->children.size() / states;
        std::vector<std::uint32_t> reached = level->children;
        stages.push_back({level->cell});
        for (++level; level != tree.levels.end() && reached.size() * states <= most_stage_entries; ++level) {
            stages.back().push_back(level->cell);
            for (const std::uint32_t node : std::exchange(reached, {})) {
                const auto children = level->children.begin() + std::ptrdiff_t{node} * states;
                reached.insert(reached.end(), children, children + states);
            }
        }
        // The stage before still names this one's nodes by their numbers.
        const std::size_t start = entries.size();
        for (; previous < start; ++previous) {
            entries[previous] = static_cast<std::uint32_t>(start + entries[previous] * (reached.size() / nodes));
        }
        entries.insert(entries.end(), reached.begin(), reached.end());
    }
    byte_entries.assign(entries.begin(), entries.end());
}

} // namespace lifebreak
