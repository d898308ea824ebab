#include "cpu/reference_engine.hpp"
#include "hashlife/hashlife_engine.hpp"
#include "rules/notation.hpp"
#include "testing/errors.hpp"
#include "testing/plane_checks.hpp"
#include "world/sparse_cells.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

using testing::HasSubstr;

constexpr std::string_view glider = ".o./..o/ooo";
constexpr std::string_view acorn = ".o...../...o.../oo..ooo";

EngineFactory hashlife(HashLifeOptions options = {}) {
    return [options](Space space, const Rule& rule) { return make_hashlife_engine(space, rule, options); };
}

EngineFactory hashlife_within(std::uint64_t bytes) {
    return hashlife({.budget_bytes = bytes, .memory_bytes = bytes});
}

void expect_reference_steps(const EngineFactory& make_engine, const Rule& rule, const std::vector<int>& batches,
                            Dice& dice) {
    Simulation tested{make_engine, open_plane(), rule};
    Simulation reference{make_reference_engine, open_plane(), rule};
    for (const int generations : batches) {
        const Grid cells = random_cells({40, 40}, rule.states(), dice);
        for (Simulation* world : {&tested, &reference}) {
            world->write({10, 10}, cells);
            world->step(generations);
        }
        ASSERT_TRUE(same_worlds(tested, reference));
    }
}

TEST(HashLife, StepsEveryFamilyLikeTheReference) {
    Dice dice{1};
    for (const Family family : families_of_range_one) {
        for (const InstructionSet set : supported_instruction_sets()) {
            SCOPED_TRACE(to_string(set));
            expect_reference_steps(hashlife({.instruction_set = set}), random_plane_rule(family, dice),
                                   {1, dice.between(2, 16), dice.between(17, 70)}, dice);
        }
    }
}

TEST(HashLife, KeepsCountOfAStrobingBackground) {
    Dice dice{2};
    for (const char* rule : {"B017/S1", "B0123478/S01234678", "B013/S2V"}) {
        expect_reference_steps(hashlife(), parse_rule(rule), {1, 64, 1, 1, 32, 3, 64}, dice);
    }
}

TEST(HashLife, EditsLikeTheReference) {
    Dice dice{3};
    for (int round = 0; round < 8; ++round) {
        EXPECT_TRUE(edits_the_plane_like_the_reference(hashlife(), families_of_range_one, dice));
    }
}

TEST(HashLife, GivesTheSameWorldHoweverTheGenerationsAreSplit) {
    Simulation whole = plane_with(hashlife(), acorn);
    whole.step(5206);
    EXPECT_EQ(whole.census().population, 633);
    whole.step(1'000'000'007 - 5206);

    Dice dice{4};
    Simulation split = plane_with(hashlife(), acorn);
    while (split.generation() < whole.generation()) {
        split.step(std::min<std::uint64_t>(dice.between(1, 1 << dice.between(1, 29)),
                                           whole.generation() - split.generation()));
    }
    EXPECT_TRUE(same_worlds(split, whole));
}

TEST(HashLife, TakesAGliderAnyDistance) {
    Simulation world = plane_with(hashlife(), glider);
    const Rect start = world.census().bounds;
    constexpr std::int64_t distance = 987'654'321'987'654'321;
    world.step(4 * distance);
    EXPECT_EQ(world.census().bounds, start.moved({distance, distance}));
    EXPECT_EQ(world.read(world.census().bounds), cells_from(glider));
    EXPECT_FALSE(world.census().hashed);
}

TEST(HashLife, CountsToTheLastGeneration) {
    Simulation world = plane_with(hashlife(), "ooo");
    world.step(std::numeric_limits<std::uint64_t>::max());
    EXPECT_EQ(world.census().bounds.size(), (Size{1, 3}));
}

TEST(HashLife, StopsAtTheLastGenerationThatFitsTheCoordinates) {
    Simulation world = plane_with(hashlife(), glider);
    EXPECT_THAT(error_of<Outgrown>([&] { return world.step(std::uint64_t{1} << 63); }),
                HasSubstr("1,000,000,000,000,000,000 cells from the origin"));
    const Census census = world.census();
    EXPECT_EQ(census.population, 5);
    EXPECT_EQ(census.bounds.bottom(), world.space().extent().bottom());

    Simulation again = plane_with(hashlife(), glider);
    again.step(world.generation());
    EXPECT_TRUE(same_worlds(world, again));
    EXPECT_THROW(again.step(1), Outgrown);
}

TEST(HashLife, EditsAndShowsAPatternThatIsVeryWide) {
    constexpr std::int64_t far = std::int64_t{1} << 50;
    Simulation world = plane_with(hashlife(), "oo/oo");
    world.write({far + 32, 32}, cells_from("ooo"));
    world.step(1001);
    EXPECT_EQ(world.headcount().population, 7);
    EXPECT_EQ(world.headcount().bounds, (Rect{32, 31, far + 2, 3}));
    EXPECT_EQ(world.sparse()->overview({0, 0, 2 * far, far / 2}, 49), cells_from("o.o."));
    world.fill({-far, -far, 2 * far, 2 * far}, Soup::empty());
    EXPECT_EQ(world.headcount().population, 3);
}

TEST(HashLife, GoesOnFromWhereItGaveUp) {
    Simulation expected = plane_with(hashlife(), acorn);
    expected.step(6000);

    Simulation world = plane_with(hashlife(), acorn);
    int fruitless_calls = 0;
    for (int calls = 0; world.generation() < 6000; ++calls) {
        ASSERT_LT(calls, 100'000);
        fruitless_calls += world.step(6000 - world.generation(), [] { return true; }) == 0 ? 1 : 0;
    }
    EXPECT_GT(fruitless_calls, 10);
    EXPECT_TRUE(same_worlds(world, expected));
}

TEST(HashLife, CollectsGarbageWithoutChangingTheResult) {
    Simulation expected = plane_with(hashlife(), acorn);
    expected.step(100'000);
    for (const std::uint64_t bytes : {300'000, 600'000}) {
        Simulation world = plane_with(hashlife_within(bytes), acorn);
        int questions = 0;
        while (world.generation() < 100'000) {
            world.step(100'000 - world.generation(), [&] { return ++questions % 7 == 0; });
        }
        EXPECT_TRUE(same_worlds(world, expected));
    }
}

TEST(HashLife, StopsWholeWhenThePatternOutgrowsItsMemory) {
    const Rule seeds = parse_rule("B2/S");
    Simulation world = plane_with(hashlife_within(400'000), acorn, seeds);
    EXPECT_THAT(error_of<Outgrown>([&] { return world.step(1'000'000); }), HasSubstr("outgrown"));
    EXPECT_GT(world.generation(), 100);

    // A budget grows with the pattern, where the memory allows.
    Simulation roomy = plane_with(hashlife({.budget_bytes = 400'000}), acorn, seeds);
    roomy.step(world.generation());
    EXPECT_TRUE(same_worlds(world, roomy));
    EXPECT_EQ(roomy.step(200), 200);
}

TEST(HashLife, UndoesAnEditThatDoesNotFit) {
    Simulation world = plane_with(hashlife_within(400'000), acorn);
    const Census before = world.census();
    Dice dice{5};
    EXPECT_THROW(world.write({}, random_cells({2000, 2000}, 2, dice)), Outgrown);
    EXPECT_THROW(world.fill({0, 0, 1'000'000'000, 1'000'000'000}, Soup{0.5, 1}), Outgrown);
    EXPECT_EQ(world.census(), before);
    world.step(5206);
    EXPECT_EQ(world.census().population, 633);
}

TEST(HashLife, SaysWhatItCannotRun) {
    EXPECT_THAT(error_of([] { return Simulation{hashlife(), Size{64, 64}, {}}; }), HasSubstr("only on the open plane"));
    Simulation world = plane_with(hashlife(), glider);
    EXPECT_THAT(error_of([&] { world.set_rule(parse_rule("R2,C2,S6-9,B7-8")); }), HasSubstr("has range 2"));
    world.step(4);
    EXPECT_EQ(world.census().population, 5);
}

} // namespace
} // namespace lifebreak
