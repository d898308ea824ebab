#include "testing/engine_checks.hpp"

#include "cpu/reference_engine.hpp"
#include "rules/notation.hpp"
#include "world/simulation.hpp"

namespace lifebreak {
namespace {

testing::AssertionResult same_cells(const Engine& tested, const Engine& reference, Rect region) {
    const Grid actual = tested.read(region);
    const Grid expected = reference.read(region);
    if (actual != expected || actual.planes() != expected.planes()) {
        return testing::AssertionFailure() << "in " << region << ": " << actual << "\nexpected " << expected << "\n";
    }
    if (tested.census() != reference.census()) {
        return testing::AssertionFailure() << tested.census() << ", expected " << reference.census() << "\n";
    }
    return testing::AssertionSuccess();
}

Rect random_region(Size world, Dice& dice) {
    const auto width = static_cast<int>(world.width);
    const auto height = static_cast<int>(world.height);
    return {dice.between(-width, 2 * width), dice.between(-height, 2 * height), dice.between(1, width),
            dice.between(1, height)};
}

std::function<void(Engine&)> random_edit(Size world, Dice& dice) {
    const Rect region = random_region(world, dice);
    switch (dice.between(0, 4)) {
    case 0:
        return [region, soup = Soup{dice.between(0, 10) / 10.0, 0x123456789ULL * dice.between(0, 99)}](Engine& engine) {
            engine.fill(region, soup);
        };
    case 1:
        return [rule = random_rule(dice.chance(50) ? Family::generations : dice.pick(every_family), dice)](
                   Engine& engine) { engine.set_rule(rule); };
    case 2:
        return [generations = dice.between(0, 3)](Engine& engine) { engine.step(generations); };
    default:
        return [region, cells = random_cells(region.size(), dice.pick(std::array{2, 3, 7, 256}), dice),
                blend = static_cast<Blend>(dice.between(0, 2))](Engine& engine) {
            engine.write(region.corner(), cells, blend);
        };
    }
}

/// Often across an edge or a corner, where surfaces differ.
Rect small_region(Size world, Dice& dice) {
    const auto stretch = [&](std::int64_t side) {
        const int length = dice.between(1, static_cast<int>(std::min<std::int64_t>(side, 14)));
        return std::pair{dice.chance(40) ? dice.pick(std::array<std::int64_t, 2>{0, side}) - dice.between(0, length)
                                         : dice.between(0, static_cast<int>(side)),
                         length};
    };
    const auto [x, width] = stretch(world.width);
    const auto [y, height] = stretch(world.height);
    return {x, y, width, height};
}

std::function<void(Simulation&)> random_event(const Simulation& world, const Rule& first_rule, Dice& dice) {
    const Rect region = small_region(world.size(), dice);
    const int choice = dice.between(0, 19);
    if (choice == 0) {
        return [rule = world.rule() == first_rule ? Rule{} : first_rule](Simulation& target) { target.set_rule(rule); };
    }
    if (choice == 1) {
        return [generation = dice.between(0, 9)](Simulation& target) { target.set_generation(generation); };
    }
    if (choice < 4) {
        return [region, soup = Soup{0.5 * dice.between(0, 1), 7}](Simulation& target) { target.fill(region, soup); };
    }
    if (choice < 8) {
        return [region, cells = random_cells(dice.chance(30) ? Size{1, 1} : region.size(), world.rule().states(), dice),
                blend = static_cast<Blend>(dice.between(0, 2))](Simulation& target) {
            target.write(region.corner(), cells, blend);
        };
    }
    // An explosive rule has nothing to stop it in an unbounded space.
    const bool may_explode = world.rule().range() > 2 || world.census().population > 1500;
    return [generations = may_explode ? dice.between(1, 3) : dice.pick(std::array{1, 1, 1, 2, 3, 6, 7, 8, 15, 22})](
               Simulation& target) { target.step(generations); };
}

} // namespace

std::vector<Space> every_surface(Size size) {
    using enum Join;
    const Size even{size.width + size.width % 2, size.height + size.height % 2};
    return {{size},
            {size, Edges::open()},
            {size, Edges::dead()},
            {size, {dead, open}},
            {size, {open, dead}},
            {size, {plain, open}},
            {size, {open, plain}},
            {size, {plain, plain, 37, 0}},
            {size, {plain, plain, 0, -3}},
            {size, {plain, twisted}},
            {size, {twisted, plain}},
            {even, {plain, twisted, 1, 0}},
            {even, {twisted, plain, 0, 1}},
            {size, {twisted, twisted}},
            {{size.width, size.width}, {adjacent, adjacent}}};
}

testing::AssertionResult lives_like_the_reference(const EngineFactory& make_engine, const Space& space,
                                                  const Rule& rule, int events, Dice& dice) {
    Simulation tested{make_engine, space, rule};
    Simulation reference{make_reference_engine, space, rule};
    for (int patch = 0; patch < 4; ++patch) {
        const Rect region = small_region(space.size(), dice);
        const Grid cells = random_cells(region.size(), rule.states(), dice);
        tested.write(region.corner(), cells);
        reference.write(region.corner(), cells);
    }
    for (int done = 1; done <= events; ++done) {
        const auto event = random_event(reference, rule, dice);
        event(tested);
        event(reference);
        if (auto same = same_cells(*tested.engine(), *reference.engine(), Rect::all_of(space.size())); !same) {
            return same << to_string(rule) << to_string(space.topology()) << " after " << done << " events";
        }
    }
    return testing::AssertionSuccess();
}

std::span<const Size> awkward_sizes() {
    static constexpr auto sizes = std::to_array<Size>({{1, 1},
                                                       {2, 2},
                                                       {1, 100},
                                                       {100, 1},
                                                       {2, 33},
                                                       {31, 31},
                                                       {32, 32},
                                                       {33, 33},
                                                       {64, 5},
                                                       {100, 100},
                                                       {4100, 3},
                                                       {2048, 7},
                                                       {5, 700}});
    return sizes;
}

testing::AssertionResult steps_like_the_reference(const EngineFactory& make_engine, const Rule& rule,
                                                  const Space& space, const std::vector<int>& batches, Dice& dice) {
    const Size size = space.size();
    const auto tested = make_engine(space, rule);
    ReferenceEngine reference{space, rule};
    for (const int generations : batches) {
        // Fresh cells each time: many rules soon reach a dead or full world, where any kernel looks right.
        const Grid cells = random_cells(size, rule.states(), dice);
        for (Engine* engine : std::array<Engine*, 2>{tested.get(), &reference}) {
            engine->write({}, cells, Blend::replace);
            engine->prepare(generations);
            engine->step(generations);
        }
        if (auto same = same_cells(*tested, reference, Rect::all_of(size)); !same) {
            return same << rule << " on " << size << ", " << generations << " generations";
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult edits_like_the_reference(const EngineFactory& make_engine, Size size, Dice& dice) {
    const auto tested = make_engine(size, {});
    ReferenceEngine reference{size, {}};
    for (int done = 0; done < 30; ++done) {
        if (auto same = same_cells(*tested, reference, random_region(size, dice)); !same) {
            return same << "on " << size << " after " << done << " edits";
        }
        const auto edit = random_edit(size, dice);
        edit(*tested);
        edit(reference);
    }
    return same_cells(*tested, reference, Rect::all_of(size));
}

} // namespace lifebreak
