#include "testing/engine_checks.hpp"

#include "cpu/reference_engine.hpp"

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

} // namespace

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

testing::AssertionResult steps_like_the_reference(const EngineFactory& make_engine, const Rule& rule, Size size,
                                                  const std::vector<int>& batches, Dice& dice) {
    const auto tested = make_engine(size, rule);
    ReferenceEngine reference{size, rule};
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
