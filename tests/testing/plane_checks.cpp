#include "testing/plane_checks.hpp"

#include "cpu/reference_engine.hpp"
#include "world/sparse_cells.hpp"

namespace lifebreak {
namespace {

std::function<void(Simulation&)> random_plane_edit(std::span<const Family> families, Dice& dice) {
    const Rect region{dice.between(-50, 50), dice.between(-50, 50), dice.between(1, 40), dice.between(1, 40)};
    const Grid cells = random_cells(region.size(), dice.pick(std::array{2, 2, 3, 256}), dice);
    switch (dice.between(0, 7)) {
    case 0:
        return [region, soup = Soup(dice.between(0, 2) / 4.0, dice.between(0, 99))](Simulation& world) {
            world.fill(region, soup);
        };
    case 1:
        return [rule = random_plane_rule(dice.pick(families), dice)](Simulation& world) { world.set_rule(rule); };
    case 2:
        return [=, blend = static_cast<Blend>(dice.between(0, 2))](Simulation& world) {
            world.write(region.corner(), cells, blend);
        };
    case 3:
        return [=, centre = Point{dice.between(-99, 99), dice.between(-99, 99)}](Simulation& world) {
            QuadTree tree{cells.planes(), centre};
            tree.write(region.corner(), cells);
            world.replace(tree);
        };
    case 4:
        return [generation = dice.between(0, 9)](Simulation& world) { world.set_generation(generation); };
    default:
        return [generations = dice.between(0, 4)](Simulation& world) { world.step(generations); };
    }
}

} // namespace

Space open_plane() {
    return {{64, 64}, Edges::open()};
}

Rule random_plane_rule(Family family, Dice& dice) {
    for (;;) {
        if (Rule rule = random_rule(family, dice); rule.states() == 2 || !fills_empty_space(rule)) {
            return rule;
        }
    }
}

Simulation plane_with(const EngineFactory& make_engine, std::string_view picture, const Rule& rule) {
    Simulation world{make_engine, open_plane(), rule};
    world.write(open_plane().origin(), cells_from(picture));
    return world;
}

testing::AssertionResult same_worlds(const Simulation& tested, const Simulation& expected) {
    if (tested.generation() != expected.generation() || tested.census() != expected.census()) {
        return testing::AssertionFailure()
               << tested.rule() << ": " << tested.census() << " at generation " << tested.generation() << ", expected "
               << expected.census() << " at " << expected.generation();
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult edits_the_plane_like_the_reference(const EngineFactory& make_engine,
                                                            std::span<const Family> families, Dice& dice) {
    Simulation tested{make_engine, open_plane(), {}};
    Simulation reference{make_reference_engine, open_plane(), {}};
    for (int done = 1; done <= 40; ++done) {
        const auto edit = random_plane_edit(families, dice);
        edit(tested);
        edit(reference);
        if (auto same = same_worlds(tested, reference); !same) {
            return same << " after " << done << " edits";
        }
        const Rect region{dice.between(-60, 20), dice.between(-60, 20), 70, 70};
        if (tested.read(region) != reference.read(region)) {
            return testing::AssertionFailure() << "other cells in " << region << " after " << done << " edits";
        }
    }
    return testing::AssertionSuccess();
}

} // namespace lifebreak
