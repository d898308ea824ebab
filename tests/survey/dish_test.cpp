#include "cpu/reference_engine.hpp"
#include "cpu/simd_engine.hpp"
#include "patterns/history_states.hpp"
#include "rules/notation.hpp"
#include "search/gpu_cluster_stepper.hpp"
#include "survey/dish.hpp"
#include "survey/soup_kind.hpp"
#include "testing/gpu/test_device.hpp"
#include "testing/plane_checks.hpp"

namespace lifebreak {
namespace {

Cluster cluster_of(const Simulation& world) {
    const Rect box = world.headcount().bounds;
    return box.empty() ? Cluster{} : Cluster{world.read(box), box.corner(), plane_count(world.rule())};
}

Simulation stepping_plane(const Grid& cells, const Rule& rule) {
    Simulation world{[](Space space, const Rule& its) { return make_simd_engine(space, its, {.threads = 1}); },
                     open_plane(), rule};
    world.write({}, cells);
    return world;
}

TEST(Cluster, CutsAndJoinsAsAListOfCellsDoes) {
    Dice dice{1};
    for (int round = 0; round < 200; ++round) {
        const Cluster cells{random_cells({dice.between(1, 200), dice.between(1, 9)}, 4, dice), {-70, 3}, 2};
        const Rect region{dice.between(-90, 100), dice.between(0, 8), dice.between(0, 150), dice.between(0, 9)};
        std::array<std::vector<Cell>, 2> sides;
        for (const Cell& cell : cells.cells()) {
            sides.at(region.contains(Rect::at(cell.place, {1, 1})) ? 1 : 0).push_back(cell);
        }
        Cluster rest = cells;
        rest.erase(region);
        ASSERT_EQ(rest, (Cluster{sides[0], 2}));
        ASSERT_EQ(cells.within(region), (Cluster{sides[1], 2}));
        rest.add(cells.within(region));
        ASSERT_EQ(rest, cells);
    }
}

TEST(ClusterStepper, StepsEveryFamilyLikeTheReference) {
    Dice dice{2};
    for (const Family family : every_family) {
        for (const InstructionSet set : supported_instruction_sets()) {
            const Rule rule = rule_of_live_cells(random_plane_rule(family, dice));
            Simulation reference{make_reference_engine, open_plane(), rule};
            reference.write({}, random_cells({dice.between(1, 100), dice.between(1, 30)}, rule.states(), dice));
            Cluster cells = cluster_of(reference);
            ClusterStepper stepper{rule, set};
            for (const int generations : rule.range() == 1 ? std::vector{1, 16, dice.between(2, 15)} : std::vector{1}) {
                stepper.step(cells, reference.generation(), generations, cells);
                reference.step(generations);
                ASSERT_EQ(cells, cluster_of(reference)) << rule << " on " << to_string(set);
            }
        }
    }
}

TEST(GpuClusterStepper, StepsLikeTheHostAndStaysInsideItsFence) {
    Dice dice{3};
    for (const char* text : {"B3/S23", "B2-a/S12", "B2/S/C5", "B017/S1", "B0123478/S01234678", "B2/S34H"}) {
        const Rule rule = parse_rule(text);
        ClusterStepper host{rule};
        GpuClusterStepper device{test_device(), rule};
        std::vector<std::pair<Cluster, Rect>> starts;
        while (starts.size() < 40) {
            const Cluster cells{random_cells({dice.between(3, 220), dice.between(3, 220)}, rule.states(), dice),
                                {dice.between(-99, 99), dice.between(-99, 99)},
                                host.planes()};
            starts.emplace_back(cells, cells.box().grown(dice.between(0, 200)));
            device.add(cells, starts.back().second);
        }
        device.run();
        std::uint64_t stepped = 0;
        for (std::size_t index = 0; index < starts.size(); ++index) {
            Cluster cells = starts[index].first;
            const std::uint64_t generations = device.result(index, cells);
            ASSERT_EQ(cells, host.stepped(starts[index].first, 0, generations)) << text;
            ASSERT_TRUE(starts[index].second.contains(cells.box()));
            stepped += generations;
        }
        EXPECT_GT(stepped, 8 * starts.size()) << text;
    }
}

TEST(Dish, HoldsExactlyTheCellsOfTheOpenPlaneThenAndEverAfter) {
    int with_flights = 0;
    for (const char* text : {"B3/S23", "B36/S23", "B368/S245", "B2-a/S12", "B013468/S02", "B34/S23/C3"}) {
        const Rule rule = parse_rule(text);
        Catalogue catalogue{rule};
        for (std::uint64_t seed = 0; seed < (rule == Rule{} ? 300 : 30); ++seed) {
            const Grid soup = SoupKind{rule}.cells(seed);
            Dish dish{{soup, {}, plane_count(rule)}, 0, catalogue, {.generations = 5000, .side = 500}};
            if (dish.run_to_its_end(); dish.fate() != Dish::Fate::settled) {
                continue;
            }
            Simulation world = stepping_plane(soup, rule);
            world.step(dish.generation() + 301);
            Cluster ash;
            for (const Body& body : dish.bodies()) {
                ash.add(body.at(world.generation(), catalogue.stepper()));
            }
            ASSERT_EQ(ash.cells(), cluster_of(world).cells()) << text << ", seed " << seed;
            with_flights += dish.bodies().size() > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(with_flights, 150);
}

TEST(Dish, LetsGlidersThatHaveGotAwayMeet) {
    // They fly north, towards each other, and meet far from the block.
    Cluster cells{cells_from("oo/oo"), {100, 0}, 1};
    cells.add({cells_from("ooo/..o/.o."), {0, -60}, 1});
    cells.add({cells_from("ooo/o../.o."), {201, -59}, 1});
    Catalogue catalogue{{}};
    Dish dish{cells, 0, catalogue};
    dish.run_to_its_end();
    ASSERT_EQ(dish.fate(), Dish::Fate::settled);
    EXPECT_GT(dish.generation(), 380);
    Cluster ash;
    for (const Body& body : dish.bodies()) {
        ash.add(body.at(2000, catalogue.stepper()));
    }
    EXPECT_EQ(ash, catalogue.stepper().stepped(cells, 0, 2000));
}

} // namespace
} // namespace lifebreak
