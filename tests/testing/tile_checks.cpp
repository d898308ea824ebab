#include "testing/tile_checks.hpp"

#include "rules/notation.hpp"
#include "world/tile_store.hpp"

namespace lifebreak {
namespace {

Grid south_east_glider() {
    return cells_from(".o./..o/ooo");
}

std::function<void(Simulation&)> long_run_event(const Rule& rule, Size size, Dice& dice) {
    const Rect region{dice.between(0, static_cast<int>(size.width)), dice.between(0, static_cast<int>(size.height)),
                      dice.between(1, 40), dice.between(1, 40)};
    switch (dice.between(0, 15)) {
    case 0:
        return [rule = dice.chance(50) ? rule : parse_rule("B36/S23")](Simulation& world) { world.set_rule(rule); };
    case 1:
        return [size](Simulation& world) { world.fill({0, 0, size.width, size.height / 2}, Soup::empty()); };
    case 2:
    case 3:
    case 4:
        return [region](Simulation& world) { world.fill(region, {0.4, 3}); };
    case 5:
        return [region](Simulation& world) { world.write(region.corner(), cells_from("o")); };
    default:
        const int longest = rule.range() > 2 ? 8 : 300;
        return [generations = dice.between(1, dice.chance(50) ? 3 : longest)](Simulation& world) {
            world.step(generations);
        };
    }
}

bool is_skipping(const Simulation& world) {
    return world.engine()->info().method.find("active tiles") != std::string::npos;
}

/// The message of the Outgrown that a long step ends in.
std::string stop_message(Simulation& world) {
    try {
        world.step(100'000);
    } catch (const Outgrown& outgrown) {
        return outgrown.what();
    }
    return "none";
}

} // namespace

std::vector<Rule> rules_for_tiles() {
    std::vector<Rule> rules;
    for (const char* text : {"B3/S23", "B2/S34H", "23/3/5", "B0123478/S01234678", "B01367/S0124", "R2,C2,S6-9,11,B7-8",
                             "R3,C3,M1,S14..23,B14..18,NM", "R3,C0,M0,S1..20,B0..15,NN", "LifeHistory", "WireWorld",
                             "R2,C3,S1,3-5,B3,N3", "R1,C3,S2-5,B3,NW121902121,012"}) {
        rules.push_back(parse_rule(text));
    }
    Dice dice{1};
    rules.push_back(random_rule(Family::large_table, dice));
    return rules;
}

testing::AssertionResult skips_without_changing_a_cell(const std::function<EngineFactory(Skipping)>& engines,
                                                       const Rule& rule, Size size, int events, Dice& dice) {
    for (const Edges edges : {Edges::torus(), Edges::dead()}) {
        std::vector<Simulation> worlds;
        for (const Skipping skipping : {Skipping::never, Skipping::when_it_pays, Skipping::always}) {
            worlds.emplace_back(engines(skipping), Space{size, edges}, rule).fill({-30, -30, 90, 90}, {0.4, 1});
        }
        for (int done = 1; done <= events; ++done) {
            const auto event = long_run_event(rule, size, dice);
            for (Simulation& world : worlds) {
                event(world);
                if (world.census() != worlds.front().census()) {
                    return testing::AssertionFailure()
                           << rule << " with " << to_string(edges) << " edges after " << done
                           << " events: " << world.census() << ", not " << worlds.front().census();
                }
            }
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult skips_only_what_has_settled(const EngineFactory& make_engine, Size size) {
    // This rule's soups freeze within some tens of generations.
    Simulation world{make_engine, size, parse_rule("B678/S345678")};
    world.write({5, 5}, south_east_glider());
    world.step(3);
    if (!is_skipping(world)) {
        return testing::AssertionFailure() << "a nearly empty world was stepped whole";
    }
    world.fill(Rect::all_of(size), {0.5, 1});
    world.step(2);
    if (is_skipping(world)) {
        return testing::AssertionFailure() << "a fresh soup was stepped tile by tile";
    }
    // An even generation count is needed, but not one that is a multiple of the steps.
    for (int steps = 0; steps < 400 && !is_skipping(world); ++steps) {
        world.step(257);
    }
    world.step(1'000'000'000'000);
    return is_skipping(world) ? testing::AssertionSuccess()
                              : testing::AssertionFailure() << "a frozen soup was stepped whole";
}

testing::AssertionResult stops_whole_at_its_limits(const std::function<EngineFactory(std::uint64_t)>& engines) {
    const Space plane{{64, 64}, Edges::open()};
    const auto stops_whole = [&](const Rule& rule, Point corner, std::string_view cause) {
        Simulation limited{engines(1 << 20), plane, rule};
        limited.write(corner, south_east_glider());
        const std::string message = stop_message(limited);
        const std::uint64_t reached = limited.generation();
        // The same stretch of time, in the middle of the plane and with room to spare.
        Simulation free{engines(1 << 30), plane, rule};
        free.write({}, south_east_glider());
        free.step(reached);
        const Rect box = free.census().bounds;
        if (message.find(cause) == std::string::npos || reached < 100 || limited.census().bounds != box.moved(corner) ||
            limited.read(box.moved(corner)) != free.read(box)) {
            return testing::AssertionFailure() << "stopped at " << reached << " with \"" << message << '"';
        }
        limited.fill(box.moved(corner), Soup::empty());
        limited.write({}, south_east_glider());
        limited.step(4);
        return limited.census().population > 0 ? testing::AssertionSuccess()
                                               : testing::AssertionFailure() << "cannot go on";
    };
    const auto in_memory = stops_whole(parse_rule("B12345678/S012345678"), {}, "outgrown");
    return in_memory ? stops_whole({}, {max_stepped_reach - 200, 0}, "1,000,000,000") : in_memory;
}

testing::AssertionResult keeps_only_the_tiles_near_cells(const EngineFactory& make_engine) {
    Simulation world{make_engine, {{64, 64}, Edges::open()}, {}};
    constexpr std::int64_t apart = 50'000'000;
    for (std::int64_t glider = -10; glider < 10; ++glider) {
        world.write({glider * apart, -glider * apart}, south_east_glider());
    }
    world.step(20'000);
    const Census census = world.census();
    const Rect expected{-10 * apart + 5000, -9 * apart + 5000, 19 * apart + 3, 19 * apart + 3};
    return census.population == 100 && census.bounds == expected ? testing::AssertionSuccess()
                                                                 : testing::AssertionFailure() << census;
}

} // namespace lifebreak
