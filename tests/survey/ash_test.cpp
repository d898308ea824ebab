#include "cpu/simd_engine.hpp"
#include "patterns/library.hpp"
#include "patterns/open_world.hpp"
#include "rules/notation.hpp"
#include "survey/ash.hpp"
#include "survey/object_names.hpp"
#include "survey/stability.hpp"
#include "survey/wechsler.hpp"
#include "testing/plane_checks.hpp"

#include <map>

namespace lifebreak {
namespace {

using Counts = std::map<std::string, int>;

std::unique_ptr<Engine> small_engine(Space space, const Rule& rule) {
    return make_simd_engine(space, rule, {.threads = 1});
}

Counts named_objects(const Simulation& world) {
    Counts counts;
    for_each_object(world, [&](const Object& object) {
        const std::string_view name = common_name(object.apgcode);
        ++counts[name.empty() ? object.apgcode : std::string{name}];
    });
    return counts;
}

Counts objects_in(std::string_view picture) {
    return named_objects(plane_with(small_engine, picture));
}

Simulation builtin(const std::string& name) {
    return open_world({.file = "builtin:" + name}, small_engine).simulation;
}

TEST(Ash, SeparatesObjectsByWhetherTheyNeedEachOther) {
    EXPECT_EQ(objects_in("oo.oo/oo.oo"), (Counts{{"block", 2}}));
    EXPECT_EQ(objects_in("oo../o..o/..oo"), (Counts{{"aircraft carrier", 1}}));
    EXPECT_EQ(objects_in("oo../o.../...o/..oo"), (Counts{{"beacon", 1}}));
    EXPECT_EQ(objects_in("o..o/oooo/..../oo../oo.."), (Counts{{"block on table", 1}}));
    EXPECT_EQ(objects_in("..ooo../......./o.....o/o.....o/o.....o/......./..ooo.."), (Counts{{"blinker", 4}}));
    // The glider is about to hit the block.
    EXPECT_EQ(objects_in(".o..../..o.../ooo.../....../....../....oo/....oo"), (Counts{{"block", 1}, {"glider", 1}}));
    EXPECT_EQ(objects_in(".oo/oo./.o."), Counts{});
}

TEST(Ash, FindsEachRepeatingPatternOfTheLibraryWholeInEveryPhase) {
    for (const LibraryPattern& pattern : library_patterns()) {
        if (pattern.group == "oscillators" || pattern.group == "spaceships" || pattern.group == "still-lifes") {
            Simulation world = builtin(pattern.name);
            const Counts first = named_objects(world);
            ASSERT_EQ(first.size(), 1) << pattern.name;
            EXPECT_EQ(first.begin()->second, 1) << pattern.name;
            EXPECT_FALSE(first.begin()->first.starts_with('x')) << pattern.name << " is " << first.begin()->first;
            for (int generation = 1; generation < 30; ++generation) {
                world.step(1);
                ASSERT_EQ(named_objects(world), first) << pattern.name << " at " << generation;
            }
        }
    }
}

TEST(Ash, EveryNamedApgcodeIsThatOfOneObject) {
    for (const auto& [apgcode, name] : named_life_objects()) {
        Simulation world{small_engine, open_plane(), {}};
        world.write({}, cells_of_apgcode(apgcode, 1).grid());
        EXPECT_EQ(named_objects(world), (Counts{{std::string{name}, 1}})) << apgcode;
    }
}

TEST(Ash, AnyCellsComeBackFromTheirCode) {
    Dice dice{1};
    for (int round = 0; round < 100; ++round) {
        Cluster cells{random_cells({dice.between(2, 9), dice.between(2, 9)}, 5, dice), {}, 3};
        cells.add({cells_from("o4"), {dice.between(10, 120), dice.between(0, 30)}, 3});
        ASSERT_TRUE(cells_of_apgcode("xs0_" + layered_wechsler(cells.grid()), 3).has_shape_of(cells));
    }
}

TEST(Ash, CountsThePublishedAshOfTheRPentomino) {
    Simulation world = builtin("r-pentomino");
    const Counts published{{"block", 8}, {"glider", 6}, {"beehive", 4}, {"blinker", 4},
                           {"boat", 1},  {"loaf", 1},   {"ship", 1}};
    world.step(1103);
    EXPECT_EQ(named_objects(world), published);
    // The gliders are now in other squares.
    world.step(40'000);
    EXPECT_EQ(named_objects(world), published);
}

TEST(Ash, CountsAnObjectOnceAsItCrossesAnyEdge) {
    for (const char* rule : {"B3/S23:T20,24", "B3/S23:K20*,24", "B3/S23:T20+3,24"}) {
        Simulation world = open_world({.file = "builtin:glider", .rule = rule}, small_engine).simulation;
        for (int generation = 0; generation < 120; generation += 3, world.step(3)) {
            ASSERT_EQ(named_objects(world), (Counts{{"glider", 1}})) << rule << " at " << generation;
        }
    }
}

TEST(Stability, GivesPublishedLifespansOnTheOpenPlane) {
    for (const auto& [name, lifespan] : std::map<std::string, std::uint64_t>{
             {"r-pentomino", 1103}, {"acorn", 5206}, {"rabbits", 17'331}, {"diehard", 130}, {"glider", 0}}) {
        const Stability stability = find_stability(builtin(name), small_engine, 100'000);
        EXPECT_TRUE(stability.is_reached) << name;
        EXPECT_EQ(stability.after, lifespan) << name;
    }
    EXPECT_TRUE(find_stability(builtin("r-pentomino"), small_engine, 1103).is_reached);
    EXPECT_FALSE(find_stability(builtin("r-pentomino"), small_engine, 1102).is_reached);
    EXPECT_FALSE(find_stability(builtin("gosper-glider-gun"), small_engine, 2000).is_reached);
}

TEST(Stability, FindsTheFirstGenerationThatComesBackInABoundedWorld) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Edges edges = seed % 3 == 0 ? Edges::dead() : Edges::torus();
        Simulation world = open_world({.size = Size{24, 20}, .seed = seed, .edges = edges}, small_engine).simulation;
        const Stability stability = find_stability(world, small_engine, 100'000);
        std::map<std::uint64_t, std::uint64_t> seen;
        while (seen.try_emplace(world.census().hash, world.generation()).second) {
            world.step(1);
        }
        ASSERT_TRUE(stability.is_reached);
        EXPECT_EQ(stability.after, seen[world.census().hash]);
        EXPECT_EQ(stability.after + stability.period, world.generation());
    }
}

} // namespace
} // namespace lifebreak
