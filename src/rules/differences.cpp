#include "rules/differences.hpp"

namespace lifebreak {

Rule rule_of_differences(const Rule& rule, bool odd) {
    if (!fills_empty_space(rule)) {
        return rule;
    }
    const BlockTable table = block_table(rule);
    const std::size_t inverted = empty_space_is_alive(rule, odd) ? table.size() - 1 : 0;
    TableRule differences;
    for (std::size_t block = 0; block < table.size(); ++block) {
        differences.table[block] = table[block ^ inverted] != empty_space_is_alive(rule, !odd);
    }
    return normalized(differences);
}

} // namespace lifebreak
