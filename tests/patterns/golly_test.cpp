#include "helpers.hpp"
#include "rules/hensel.hpp"
#include "testing/golly.hpp"
#include "testing/process.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

TEST(Golly, EveryFamilyStepsAlike) {
    Dice dice{5};
    for (const Family family : classic_families) {
        for (int round = 0; round < 8; ++round) {
            EXPECT_TRUE(family_steps_like_golly(make_reference_engine, family, dice)) << family;
        }
    }
}

TEST(Golly, EveryHenselLetterMeansTheSame) {
    Dice dice{6};
    for (int count = 1; count < 8; ++count) {
        for (const HenselCondition& condition : hensel_conditions(count)) {
            const Rule rule = parse_rule(fmt::format("B{0}{1}/S{0}{1}", count, condition.letter));
            EXPECT_TRUE(steps_like_golly(make_reference_engine, rule, {64, 64}, 1, dice));
        }
    }
}

TEST(Golly, ShortMapsMeanTheSame) {
    Dice dice{7};
    for (const char* rule : {"Toom's Rule", "MAPQR4lBgfLKowQUEcFGD51sw", "MAPQR4lBgfLKowQUEcFGD51sw/3"}) {
        EXPECT_TRUE(steps_like_golly(make_reference_engine, parse_rule(rule), {33, 47}, 3, dice));
    }
}

// Golly 3 runs one interval of counts at a time, and the cells that those give never overlap.
TEST(Golly, AnySetOfCountsGivesTheSumOfItsIntervals) {
    const ScratchFolder folder;
    for (const char* text : {"R2,C2,S6-9,11,B7-8,12", "R3,C2,S5,8-10,B7,11-12,NN"}) {
        const CountingRule rule = parse_rule(text).get<CountingRule>();
        Simulation world = open_on_reference({.rule = text, .size = Size{47, 33}, .soup = 0.4}).simulation;
        std::uint64_t population = 0;
        for (const std::size_t index : {0, 1}) {
            CountingRule part = rule;
            part.birth = CountSet::of(rule.birth.intervals()[index]);
            part.survival = CountSet::of(rule.survival.intervals()[index]);
            world.set_rule(part);
            save_world(world, folder / "part.rle");
            population += population_in_golly(folder / "part.rle", golly_algorithm(part), 1);
        }
        world.set_rule(rule);
        world.step(1);
        EXPECT_EQ(world.census().population, population) << text;
    }
}

// Golly's macrocell output is the only one that tells where it put the cells.
TEST(Golly, PutsCellsWhereWeDo) {
    const ScratchFolder folder;
    Simulation saved{make_reference_engine, {31, 20}, {}};
    saved.write({26, 1}, cells_from(".o./..o/ooo"));
    saved.set_generation(5'000'000'000);
    saved.set_comments({"#N Glider", "#C A comment"});
    save_world(saved, folder / "ours.rle");
    save_world(saved, folder / "ours.rle.gz");
    for (const std::string& file : {folder / "ours.rle", folder / "ours.rle.gz",
                                    folder.write("framed.rle", "x = 9, y = 6, rule = B3/S23:T31,20\n$2bo$3o!\n")}) {
        run_process({{"bgolly", "-a", "HashLife", "-m", "0", "-o", folder / "golly.mc", file}});
        const Simulation ours = open_on_reference({file}).simulation;
        const Simulation theirs = open_on_reference({folder / "golly.mc"}).simulation;
        EXPECT_EQ(theirs.census(), ours.census()) << file;
        EXPECT_EQ(theirs.generation(), ours.generation()) << file;
    }
}

TEST(Golly, OpensOurMacrocellsWithEveryCellInItsPlace) {
    const ScratchFolder folder;
    Dice dice{9};
    for (const char* rule : {"B3/S23", "345/2/9", "B3/S23:K70*,50"}) {
        Simulation world = open_text("#CXRLE Pos=-30,3 Gen=6\no!", {.rule = rule}).simulation;
        world.write(world.space().origin() - Point{21, 17}, random_cells({50, 40}, world.rule().states(), dice));
        save_world(world, folder / "ours.mc");
        run_process({{"bgolly", "-a", world.rule().states() > 2 ? "Generations" : "HashLife", "-m", "11", "-o",
                      folder / "golly.mc", folder / "ours.mc"}});
        world.step(5);
        const Simulation theirs = open_on_reference({folder / "golly.mc"}).simulation;
        EXPECT_EQ(theirs.space(), world.space()) << rule;
        EXPECT_EQ(theirs.census(), world.census()) << rule;
    }
}

TEST(Golly, OpensOurPlaintextAndEmptyWorlds) {
    const ScratchFolder folder;
    Simulation world{make_reference_engine, {9, 9}, {}};
    save_world(world, folder / "empty.rle");
    EXPECT_EQ(population_in_golly(folder / "empty.rle", "QuickLife"), 0);
    save_world(world, folder / "empty.mc");
    EXPECT_EQ(population_in_golly(folder / "empty.mc", "HashLife"), 0);
    world.write({2, 3}, cells_from(".o./..o/ooo"));
    save_world(world, folder / "glider.cells");
    EXPECT_EQ(parse_pattern(rle_from_golly(folder / "glider.cells", "QuickLife"), "f").cells, live_box(world));
}

} // namespace
} // namespace lifebreak
