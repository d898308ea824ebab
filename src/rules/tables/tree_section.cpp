#include "rules/counting_rule.hpp"
#include "rules/tables/section.hpp"
#include "rules/tables/tree_builder.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <limits>

namespace lifebreak {
namespace {

struct TreeHeader {
    int states = 0;
    int neighbours = 0;
    int nodes = 0;
};

TreeHeader read_tree_header(Section& section) {
    TreeHeader header;
    while (header.states == 0 || header.neighbours == 0 || header.nodes == 0) {
        const auto words = section.next() ? words_of(section.line(), "=") : std::vector<std::string_view>{};
        const std::string key = words.size() == 2 ? lower_case(words[0]) : "";
        if (key == "num_states") {
            header.states = number_between(words[1], 2, max_states, key);
        } else if (key == "num_nodes") {
            header.nodes = number_between(words[1], 1, std::numeric_limits<int>::max(), key);
        } else if (key != "num_neighbors") {
            throw InputError("a tree starts with num_states=, num_neighbors= and num_nodes=");
        } else if (words[1] == "4" || words[1] == "8") {
            header.neighbours = words[1][0] - '0';
        } else {
            throw InputError(fmt::format("num_neighbors must be 4 or 8, not {}", in_quotes(words[1])));
        }
    }
    return header;
}

} // namespace

RuleTree read_tree_section(Section& section) {
    const TreeHeader header = read_tree_header(section);
    const int levels = header.neighbours + 1;
    RuleTreeBuilder builder{header.states};
    struct Node {
        RuleTreeBuilder::Branch branch;
        int depth;
    };
    std::vector<Node> nodes;
    while (section.next()) {
        const auto words = words_of(section.line());
        if (std::ssize(words) != header.states + 1) {
            throw InputError(fmt::format("a node is its depth and {} children, but this line has {} numbers",
                                         header.states, words.size()));
        }
        const int depth = number_between(words[0], 1, nodes.empty() ? 1 : levels, "this node's depth");
        std::vector<RuleTreeBuilder::Branch> children;
        for (const std::string_view word : std::span{words}.subspan(1)) {
            if (depth == 1) {
                children.push_back(number_between(word, 0, header.states - 1, "a state"));
                continue;
            }
            const Node child = nodes[number_between(word, 0, static_cast<int>(nodes.size()) - 1, "an earlier node")];
            if (child.depth != depth - 1) {
                throw InputError(fmt::format("node {} has depth {}, where {} is needed", word, child.depth, depth - 1));
            }
            children.push_back(child.branch);
        }
        nodes.push_back({builder.node(children), depth});
    }
    if (std::ssize(nodes) != header.nodes) {
        throw InputError(fmt::format("num_nodes is {}, but the tree has {}", header.nodes, nodes.size()));
    }
    if (nodes.back().depth != levels) {
        throw InputError(fmt::format("the last node is the root, so its depth must be {}", levels));
    }
    return builder.finished(nodes.back().branch, std::span{block_cells}.last(levels));
}

} // namespace lifebreak
