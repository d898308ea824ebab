#include "rules/circuit.hpp"
#include "rules/notation.hpp"
#include "rules/rule_file.hpp"
#include "testing/errors.hpp"
#include "testing/samples.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

constexpr std::string_view table_start =
    "@RULE Test\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n";

RuleTree tree_of(const std::string& text) {
    return parse_rule_file(text, "Test.rule").get<TreeRule>().file->tree;
}

int next_in_row(const RuleTree& tree, std::array<int, 3> row) {
    return tree.next_state([&](Offset cell) { return row.at(cell.dx + 1); });
}

TEST(RuleFile, TheFirstTransitionThatFitsDecidesAndOtherCellsStay) {
    const RuleTree tree =
        tree_of(std::string{table_start} + "var a={1,2}\nvar b={a}\n0,a,a,a\n0,a,b,0\n0,1,2,2\n1002\n");
    EXPECT_EQ(next_in_row(tree, {2, 0, 2}), 2);
    EXPECT_EQ(next_in_row(tree, {1, 0, 2}), 0);
    EXPECT_EQ(next_in_row(tree, {0, 1, 0}), 2);
    EXPECT_EQ(next_in_row(tree, {1, 1, 0}), 1);
}

TEST(RuleFile, GivesTheSameRuleHoweverItWasSaved) {
    const RuleTree clean = tree_of(std::string{table_start} + "var a={1,2}\n0,a,0,1\n");
    for (const char* text : {
             "\xEF\xBB\xBF@RULE Test\r\n@TABLE\r\nn_states:3\r\nneighborhood:oneDimensional\r\nsymmetries:none\r\n"
             "var a={1,2}\r\n0,a,0,1",
             "\r@RULE Test \rAbout: it\r@TABLE # here\rsymmetries : None\rN_STATES: 3\rneighbourhood:onedimensional\r"
             "\tvar\ta = { 1, 2, 2 } # both\r 0 a\t0,1 the rest is a remark\r@ICONS\r0,0,0,2\r",
             "@RULE Test\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,{1, 2},0,1\n@TREE\nbad\n",
         }) {
        EXPECT_EQ(tree_of(text), clean) << text;
    }
}

TEST(RuleFile, GivesStatesTheirColoursAndNames) {
    const Rule rule = parse_rule_file(std::string{table_start} + "@COLORS\n0 0 200 100 0 0 blue to red\n0 1 2 3 dark\n"
                                                                 "9 1 1 1\n@NAMES\n2 old {} \x1b[2J\n",
                                      "Test.rule");
    ASSERT_EQ(rule.palette().size(), 3);
    EXPECT_EQ(rule.palette()[0].colour, (StateColour{1, 2, 3}));
    EXPECT_EQ(rule.palette()[1].colour, (StateColour{0, 0, 200}));
    EXPECT_EQ(rule.palette()[2].colour, (StateColour{100, 0, 0}));
    EXPECT_EQ(rule.palette()[2].name, "old {} \\x1b[2J");
}

TEST(RuleFile, AFaultHasItsFileLineAndCause) {
    const std::string table{table_start};
    const std::string tree = "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"n_states:2", "line 1: a rule file starts with @RULE"},
        {"\n@RULE Test\n@COLORS\n", "line 2: the rule has neither"},
        {"@RULE a:b\n", "line 1: a rule's name"},
        {"@RULE Test\n@TABLE\nn_states:257\n", "line 3: n_states must be from 2 to 256"},
        {"@RULE Test\n@TABLE\nn_states:2\n0,1,1,1\n", "line 4: a table starts with"},
        {"@RULE Test\n@TABLE\nneighborhood:Margolus\n", "line 3: the neighborhood must be"},
        {"@RULE Test\n@TABLE\nneighborhood:Moore\nsymmetries:rotate6\n", "line 4: with this neighborhood"},
        {table + "# note\n\n0,1,1\n", "line 8: a transition here has 4 entries, but this one has 3"},
        {table + "0,1,3,1\n", "line 6: a state must be from 0 to 2"},
        {table + "0,a,1,1\n", "line 6: \"a\" is neither"},
        {table + "var a={}\n", "line 6: a list of states is empty"},
        {table + "var a={1,2}\n0,1,1,a\n", "line 7: the new state \"a\" is not among the inputs"},
        {table + "0,1,1,1\nn_states:4\n", "line 7: \"n_states\" must come before"},
        {tree + "1 0\n", "line 6: a node is its depth and 2 children"},
        {tree + "1 0 1\n2 0 1\n", "line 7: an earlier node must be from 0 to 0"},
        {tree + "1 0 1\n3 0 0\n", "line 7: node 0 has depth 1, where 2"},
        {tree + "1 0 1\n", "line 6: num_nodes is 2, but the tree has 1"},
        {tree + "1 0 1\n2 0 0\n", "line 7: the last node is the root"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT(error_of([&] { return tree_of(fault.first); }), testing::StartsWith("Test.rule, " + fault.second));
    }
}

TEST(RuleFile, ATableThatExplodesIsRefused) {
    for (const int states : {16, 256}) {
        Dice dice{1};
        const std::string text =
            random_table(states, "Moore", "permute", 0, dice) + "any0,any1,any2,any3,any4,any1,any2,any3,any4,any0\n";
        EXPECT_THAT(error_of([&] { return tree_of(text); }), testing::HasSubstr("the rule is too large"));
    }
}

TEST(RuleFile, OurOwnLoadAndTheSmallOnesAreCircuits) {
    EXPECT_THAT(built_in_rule_files(),
                testing::ElementsAre("Cyclic", "Fuse", "Langtons-Ant", "Reef", "Sand", "Vines", "WireWorld"));
    for (const std::string_view name : built_in_rule_files()) {
        EXPECT_EQ(to_string(parse_rule(name)), name);
        EXPECT_FALSE(fills_empty_space(parse_rule(name)));
    }
    EXPECT_TRUE(has_circuit(parse_rule("WireWorld")));
    EXPECT_TRUE(has_circuit(parse_rule("Langton's ant")));
}

TEST(TreeLookup, GivesWhatTheTreeDoes) {
    Dice dice{2};
    for (int round = 0; round < 12; ++round) {
        const Rule rule = random_rule(Family::large_table, dice);
        const TreeLookup lookup = tree_lookup(rule);
        for (int sample = 0; sample < 300; ++sample) {
            std::array<int, 9> block{};
            std::ranges::generate(block, [&] { return dice.between(0, dice.chance(70) ? 2 : rule.states() - 1); });
            const auto state_at = [&](Offset cell) { return block.at(3 * cell.dy + cell.dx + 4); };
            std::uint32_t entry = 0;
            for (const std::vector<Offset>& cells : lookup.stages) {
                std::uint32_t digits = 0;
                for (const Offset cell : cells) {
                    digits = digits * rule.states() + state_at(cell);
                }
                entry = lookup.entries.at(entry + digits);
            }
            ASSERT_EQ(entry, rule.get<TreeRule>().file->tree.next_state(state_at));
        }
    }
}

} // namespace
} // namespace lifebreak
