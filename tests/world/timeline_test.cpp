#include "cpu/simd_engine.hpp"
#include "testing/samples.hpp"
#include "testing/system.hpp"
#include "world/timeline.hpp"

#include <lifebreak/error.hpp>

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

const EngineFactory timeline_engine = [](Space space, const Rule& rule) { return make_simd_engine(space, rule); };

/// A world with a timeline, and what the test saw at each of its moments.
class Timelines : public testing::Test {
protected:
    struct Seen {
        std::uint64_t generation;
        Rule rule;
        std::uint64_t hash;

        bool operator==(const Seen&) const = default;
    };

    Timelines() {
        world.fill(Rect::all_of(world.size()), {0.4, 1});
        seen.push_back(look());
    }

    [[nodiscard]] Seen look() const { return {world.generation(), world.rule(), world.census().hash}; }

    void step(int generations) {
        seen.resize(timeline.now().since(0) + 1);
        Simulation twin = world.copied_to(timeline_engine, world.size());
        timeline.step(world, generations);
        while (twin.generation() < world.generation()) {
            twin.step(1);
            seen.push_back({twin.generation(), twin.rule(), twin.census().hash});
        }
    }

    void edit(const std::optional<std::vector<Rect>>& regions, const std::function<void(Simulation&)>& apply) {
        seen.resize(timeline.now().since(0) + 1);
        timeline.edit(world, regions, apply);
        seen.push_back(look());
    }

    void sprinkle() {
        const Rect region{dice.between(-30, 90), dice.between(-30, 90), dice.between(1, 30), dice.between(1, 30)};
        edit(std::vector{region}, [&](Simulation& target) { target.fill(region, {0.5, seen.size()}); });
    }

    void do_something() {
        const int choice = dice.between(0, 19);
        if (choice < 9) {
            step(dice.between(1, 30));
        } else if (choice < 16) {
            sprinkle();
        } else if (choice < 19) {
            const Rule rule = random_rule(dice.pick(every_family), dice);
            edit(std::vector<Rect>{}, [&](Simulation& target) { target.set_rule(rule); });
        } else {
            const Size size{dice.between(30, 70), dice.between(30, 70)};
            edit(std::nullopt, [&](Simulation& target) { target = target.copied_to(timeline_engine, size); });
        }
    }

    void expect_exact(std::uint64_t moment) {
        timeline.travel(world, moment, timeline_engine);
        EXPECT_TRUE(look() == seen.at(moment)) << "at moment " << moment;
    }

    Dice dice{11};
    Simulation world{timeline_engine, {64, 48}, {}};
    Timeline timeline;
    std::vector<Seen> seen;
};

TEST_F(Timelines, RebuildThePresentWithoutItsEngine) {
    EXPECT_FALSE(timeline.rebuild(timeline_engine, 60));
    timeline.pin(world);
    for (int round = 0; round < 100; ++round) {
        do_something();
        const Seen present = look();
        world = timeline.rebuild(timeline_engine, 60).value();
        ASSERT_EQ(look(), present);
    }
}

TEST_F(Timelines, EveryGenerationHasTheHashThatItHadThen) {
    for (int round = 0; round < 60; ++round) {
        do_something();
    }
    std::map<std::uint64_t, Seen> after_edits;
    for (const Seen& one : seen) {
        after_edits.insert_or_assign(one.generation, one);
    }
    const Reach reach = timeline.reach(world);
    ASSERT_EQ(std::pair(reach.first, reach.last), std::pair(std::uint64_t{0}, world.generation()));
    for (std::uint64_t generation = reach.last + 1; generation-- > 0;) {
        timeline.travel(world, timeline.moment_of(world, generation), timeline_engine);
        ASSERT_TRUE(look() == after_edits.at(generation)) << "at generation " << generation;
        ASSERT_EQ(timeline.reach(world), reach);
    }
}

TEST_F(Timelines, StaysExactAndWithinItsBudgetThroughNewFuturesAndForgetting) {
    constexpr std::uint64_t budget = 60'000;
    timeline = Timeline{budget};
    for (int round = 0; round < 400 && !HasFailure(); ++round) {
        do_something();
        EXPECT_EQ(timeline.last(), seen.size() - 1);
        const std::uint64_t present = timeline.now().since(0);
        expect_exact(dice.between(static_cast<int>(timeline.first().since(0)), static_cast<int>(present)));
        if (dice.chance(95)) {
            expect_exact(present);
        }
        EXPECT_LE(timeline.bytes(), budget);
    }
    EXPECT_GT(timeline.first(), 0);
    EXPECT_LT(timeline.first(), timeline.last());
}

TEST_F(Timelines, AMillionGenerationsStayWithinTheBudgetAndAllWithinReach) {
    constexpr std::uint64_t budget = 100'000;
    timeline = Timeline{budget};
    world.fill(Rect::all_of(world.size()), Soup::empty());
    world.write({}, cells_from(".o./..o/ooo"));
    world.engine()->prepare(1000);
    std::vector<std::uint64_t> hashes;
    hashes.reserve(2000);
    world.step(500);
    const std::size_t heap_before = heap_bytes_in_use();
    while (hashes.size() < 2000) {
        hashes.push_back(world.census().hash);
        timeline.step(world, 500);
        ASSERT_LE(heap_bytes_in_use(), heap_before + budget);
    }
    EXPECT_GT(timeline.bytes(), budget / 2);
    for (const std::uint64_t batch : {1999, 0, 777, 1001}) {
        timeline.travel(world, 500 * batch, timeline_engine);
        EXPECT_EQ(world.census().hash, hashes[batch]);
    }
}

TEST_F(Timelines, GoingOnFromThePastDropsTheOldFuture) {
    step(10);
    sprinkle();
    step(10);
    EXPECT_THAT(timeline.reach(world).marks, testing::ElementsAre(Reach::Mark{10, false}));
    expect_exact(4);
    step(1);
    EXPECT_EQ(timeline.reach(world), (Reach{.first = 0, .last = 5}));
}

TEST_F(Timelines, ALongWayIsGoneInParts) {
    step(100);
    timeline.travel(world, 70, timeline_engine, {0});
    EXPECT_EQ(world.generation(), 0);
    timeline.travel(world, 70, timeline_engine, {50});
    EXPECT_EQ(world.generation(), 50);
    expect_exact(70);
}

TEST_F(Timelines, AFreshCountOfGenerationsBeginsAnotherReach) {
    step(30);
    edit(std::nullopt, [](Simulation& target) { target.set_generation(5); });
    step(2);
    EXPECT_EQ(timeline.reach(world), (Reach{.first = 5, .last = 7}));
    expect_exact(12);
    EXPECT_EQ(timeline.reach(world), (Reach{.first = 0, .last = 30}));
    EXPECT_EQ(timeline.moment_of(world, 30), 30);
}

TEST_F(Timelines, AnEditThatFailsLeavesTheFuture) {
    step(10);
    expect_exact(3);
    EXPECT_THROW(timeline.edit(world, std::nullopt, [](Simulation&) { throw InputError("no"); }), InputError);
    expect_exact(10);
}

TEST_F(Timelines, AWorldTooLargeForCheckpointsSaysSoRunsAndKeepsItsEdits) {
    world = world.copied_to(timeline_engine, {512, 512});
    timeline = Timeline{100'000};
    step(20);
    EXPECT_EQ(timeline.reach(world), (Reach{.first = 20, .last = 20, .too_large = true}));
    sprinkle();
    sprinkle();
    expect_exact(20);
    expect_exact(22);
}

} // namespace
} // namespace lifebreak
