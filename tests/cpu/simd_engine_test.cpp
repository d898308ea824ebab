#include "cpu/reference_engine.hpp"
#include "cpu/simd_engine.hpp"
#include "rules/notation.hpp"
#include "testing/engine_checks.hpp"
#include "testing/golly.hpp"
#include "testing/published_facts.hpp"

#include <lifebreak/error.hpp>

#include <algorithm>

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

class EveryInstructionSet : public testing::TestWithParam<InstructionSet> {
protected:
    [[nodiscard]] static EngineFactory engines(int threads = 1) {
        return [threads](Space space, const Rule& rule) {
            return make_simd_engine(space, rule, {threads, GetParam()});
        };
    }

    /// Each instruction set gets other rules.
    Dice dice{static_cast<std::uint64_t>(GetParam())};
};

INSTANTIATE_TEST_SUITE_P(SimdEngine, EveryInstructionSet, testing::ValuesIn(supported_instruction_sets()),
                         [](const auto& instance) {
                             std::string name{to_string(instance.param)};
                             std::erase_if(name, [](char c) { return c == ' ' || c == '-'; });
                             return name;
                         });

TEST_P(EveryInstructionSet, RunsLifeOnAwkwardSizes) {
    for (const Size size : awkward_sizes()) {
        EXPECT_TRUE(steps_like_the_reference(engines(), {}, size, {1, 2, 37}, dice));
    }
}

TEST_P(EveryInstructionSet, RunsEveryFamily) {
    for (const Family family : every_family) {
        for (int done = 0; done < 4; ++done) {
            EXPECT_TRUE(steps_like_the_reference(engines(), random_rule(family, dice), dice.pick(awkward_sizes()),
                                                 {1, 5}, dice));
        }
        EXPECT_TRUE(steps_like_the_reference(engines(), random_rule(family, dice), {531, 41}, {1, 3}, dice));
    }
}

TEST_P(EveryInstructionSet, RunsRulesThatIgnoreTheirNeighbours) {
    for (const char* text : {"B/S", "B012345678/S012345678", "B/S012345678", "B012345678/S", "B/S/C3", "R3,C0,S,B"}) {
        EXPECT_TRUE(steps_like_the_reference(engines(), parse_rule(text), {70, 9}, {1, 2}, dice));
    }
}

TEST_P(EveryInstructionSet, JoinsTilesSideBySide) {
    for (const char* text :
         {"B3/S23", "B2/S345/C4", "B3/S23/C200", "R2,C0,S6-11,B7-9", "R3,C3,S14-22,B15-19", "R3,C0,S8-16,B11-15,NC"}) {
        EXPECT_TRUE(
            steps_like_the_reference(engines(), parse_rule(text), {dice.between(21000, 23000), 5}, {1, 4}, dice));
    }
}

TEST_P(EveryInstructionSet, RunsLongPassesDownTallWorlds) {
    for (const char* text : {"B34/S34", "B2/S/C3", "R2,C0,S6-11,B7-9,NC"}) {
        EXPECT_TRUE(steps_like_the_reference(engines(), parse_rule(text), {11, 1100}, {70}, dice));
    }
}

/// Parity: a count that is off by one anywhere shows.
Rule odd_counts(int range, Neighbourhood shape) {
    CountingRule rule{.range = range, .neighbourhood = shape, .birth = {}, .survival = {}};
    for (int count = 1, most = neighbour_count(rule); count <= most; count += 2) {
        rule.birth.add({count, count});
        rule.survival.add({count - 1, count - 1});
    }
    return rule;
}

TEST_P(EveryInstructionSet, CountsExactlyAtEveryRange) {
    for (const auto shape : {Neighbourhood::moore, Neighbourhood::von_neumann, Neighbourhood::circular}) {
        for (const int range : {3, 4, 12, 31, 63, 64}) {
            EXPECT_TRUE(steps_like_the_reference(engines(), odd_counts(range, shape),
                                                 {range < 30 ? 600 : 41, range < 60 ? 23 : 7}, {1}, dice));
        }
    }
}

TEST_P(EveryInstructionSet, CountsAFullNeighbourhoodAndAFullEdge) {
    for (const auto shape : {Neighbourhood::moore, Neighbourhood::von_neumann, Neighbourhood::circular}) {
        for (const int range : {63, 64, 128, max_range}) {
            CountingRule rule{.range = range, .neighbourhood = shape, .birth = {}};
            rule.survival = {neighbour_count(rule)};
            const Size size{70, 3};
            const auto engine = engines()(size, rule);
            engine->fill(Rect::all_of(size), {1, 0});
            engine->step(1);
            EXPECT_EQ(engine->census().population, size.area()) << rule;
        }
    }
}

TEST_P(EveryInstructionSet, EditsLikeTheReference) {
    for (const Size size : {Size{1, 1}, Size{33, 9}, Size{64, 5}, Size{700, 20}, Size{17000, 2}}) {
        EXPECT_TRUE(edits_like_the_reference(engines(), size, dice));
    }
}

TEST_P(EveryInstructionSet, HasACeilingThatACoreCouldReach) {
    // A compiler that sees through the loop gives thousands of times more.
    const double ceiling = engines()({1, 1}, {})->measure_ceiling().value_or(0);
    EXPECT_GT(ceiling, 0);
    EXPECT_LT(ceiling, 1e14);
}

/// Too large for the reference to step. But a world that repeats a small one evolves as that does.
TEST_P(EveryInstructionSet, RunsALargeWorldLikeTheSmallOneThatItRepeats) {
    const Size small{53, 47};
    const Size large{230 * small.width, 90 * small.height};
    for (const char* text : {"B3/S23", "B2/S345/C4"}) {
        const Rule rule = parse_rule(text);
        const auto repeated = [&](const Grid& cells) {
            auto engine = engines(2)(large, rule);
            engine->write({}, cells, Blend::replace);
            for (std::int64_t x = small.width; x < large.width; x += small.width) {
                engine->write({x, 0}, cells, Blend::replace);
            }
            const Grid strip = engine->read({0, 0, large.width, small.height});
            for (std::int64_t y = small.height; y < large.height; y += small.height) {
                engine->write({0, y}, strip, Blend::replace);
            }
            return engine;
        };
        const auto reference = make_reference_engine(small, rule);
        reference->write({}, random_cells(small, rule.states(), dice), Blend::replace);
        const auto tested = repeated(reference->read(Rect::all_of(small)));
        const int longest = GetParam() <= InstructionSet::avx2 ? 128 : 9;
        for (const int generations : {1, 4, longest}) {
            tested->step(generations);
            reference->step(generations);
            EXPECT_EQ(tested->census(), repeated(reference->read(Rect::all_of(small)))->census()) << text;
        }
    }
}

class EveryThreadCount : public testing::TestWithParam<int> {
protected:
    [[nodiscard]] static EngineFactory engines() {
        return [](Space space, const Rule& rule) { return make_simd_engine(space, rule, {.threads = GetParam()}); };
    }
};

INSTANTIATE_TEST_SUITE_P(SimdEngine, EveryThreadCount, testing::Values(2, 3, 7), testing::PrintToStringParamName());

// Narrow worlds cost the engine as much as wide ones, so they get threads while the reference stays quick.
TEST_P(EveryThreadCount, RunsLikeTheReference) {
    Dice dice{static_cast<std::uint64_t>(GetParam())};
    for (const Family family : {Family::life_like, Family::generations, Family::range_two, Family::larger_than_life}) {
        EXPECT_TRUE(steps_like_the_reference(engines(), random_rule(family, dice), {2, 20'001}, {1, 6}, dice));
    }
}

TEST_P(EveryThreadCount, GivesTheSameLargeWorldAsOneThreadOfPortableCode) {
    const Size size{13'001, 1403};
    for (const char* text : {"B3/S23", "B2/S/C3", "R5,C0,M1,S34..58,B34..45,NM"}) {
        const Rule rule = parse_rule(text);
        const auto run = [&](Engine& engine) {
            engine.fill({-100, -100, 13'000, 1200}, {0.4, 7});
            engine.step(rule.range() == 1 ? 20 : 2);
            engine.write({5000, 1000}, engine.read({9000, 900, 12'000, 1100}), Blend::overlay);
            return engine.census();
        };
        EXPECT_EQ(run(*engines()(size, rule)), run(*make_simd_engine(size, rule, {1, InstructionSet::baseline})))
            << text;
    }
}

std::unique_ptr<Engine> fastest_engine(Space space, const Rule& rule) {
    return make_simd_engine(space, rule);
}

TEST(SimdEngine, CountsExactlyAtTheLargestRange) {
    Dice dice{1};
    for (const auto shape : {Neighbourhood::moore, Neighbourhood::von_neumann, Neighbourhood::circular}) {
        EXPECT_TRUE(steps_like_the_reference(fastest_engine, odd_counts(max_range, shape), {9, 6}, {1}, dice));
    }
}

TEST(SimdEngine, ReachesTheLargestRangeOfTheOtherShapes) {
    Dice dice{6};
    for (const Rule& rule : widest_shaped_rules(dice)) {
        ASSERT_TRUE(steps_like_the_reference(fastest_engine, rule, {9, 6}, {1}, dice));
    }
}

TEST(SimdEngine, StepsStridedRowsLikeTheReference) {
    Dice dice{8};
    const std::vector<std::pair<const char*, Space>> cases{
        {"B1357/S02468", {4096, 60}},
        {"B3/S23", {16384, 60}},
        {"B2-a/S12", {16801, 110}},
        {"345/2/4", {8192, 110}},
        {"B1357/S1357", {{8231, 60}, Edges::dead()}},
        {"R2,C2,S1,3,5,7,9,B1,3,5,7,9,NN", {{4096, 420}, Edges::dead()}}};
    for (const auto& [text, space] : cases) {
        const Rule rule = parse_rule(text);
        const Grid start = random_cells(space.size(), rule.states(), dice);
        const auto stepped = [&, &in = space](const EngineFactory& make_engine) {
            Simulation world{make_engine, in, rule};
            world.write({}, start);
            world.step(16);
            return std::pair{world.census(), world.engine()->info().method};
        };
        const Census expected = stepped(make_reference_engine).first;
        for (const InstructionSet set : supported_instruction_sets()) {
            const auto [census, method] = stepped([set](Space in, const Rule& under) {
                return make_simd_engine(in, under, {.instruction_set = set, .skipping = Skipping::never});
            });
            EXPECT_EQ(census, expected) << text << ", " << to_string(set);
            EXPECT_THAT(method, testing::HasSubstr("strided")) << text;
        }
    }
}

TEST(InstructionSets, AreFoundByName) {
    for (const InstructionSet set : supported_instruction_sets()) {
        EXPECT_TRUE(to_string(parse_instruction_set(to_string(set))).starts_with(to_string(set)));
    }
    EXPECT_EQ(parse_instruction_set(""), supported_instruction_sets().front());
    EXPECT_THROW(static_cast<void>(parse_instruction_set("MMX")), InputError);
}

TEST(SimdEngine, LooksUpATreeOverSeveralTiles) {
    Dice dice{7};
    EXPECT_TRUE(
        steps_like_the_reference(fastest_engine, random_rule(Family::large_table, dice), {4500, 70}, {2}, dice));
}

TEST(SimdEngine, AgreesWithGollyOnEveryFamily) {
    Dice dice{2};
    for (const Family family : classic_families) {
        EXPECT_TRUE(family_steps_like_golly(fastest_engine, family, dice));
    }
}

TEST(SimdEngine, ShowsThePublishedFacts) {
    EXPECT_TRUE(shows_published_facts(fastest_engine));
}

TEST(SimdEngine, RefusesAWorldThatDoesNotFit) {
    EXPECT_THROW(std::ignore = make_simd_engine({max_world_side, max_world_side}, {}), RunError);
}

} // namespace
} // namespace lifebreak
