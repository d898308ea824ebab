#include "testing/published_facts.hpp"

#include "patterns/open_world.hpp"

#include <array>

namespace lifebreak {
namespace {

struct PublishedFact {
    const char* file;
    /// Of a torus on which the escaping gliders meet nothing.
    std::int64_t side;
    std::int64_t generation;
    std::uint64_t population;
};

constexpr auto published_facts = std::to_array<PublishedFact>({
    {"builtin:gosper-glider-gun", 64, 0, 36},
    {"builtin:gosper-glider-gun", 64, 30, 41},
    {"builtin:gosper-glider-gun", 200, 300, 86},
    {"builtin:diehard", 64, 129, 2},
    {"builtin:diehard", 64, 130, 0},
    {"builtin:r-pentomino", 640, 1103, 116},
    {"builtin:acorn", 2688, 5206, 633},
});

} // namespace

testing::AssertionResult shows_published_facts(const EngineFactory& make_engine, std::int64_t most_cell_updates) {
    for (const PublishedFact& fact : published_facts) {
        const Size size{fact.side, fact.side};
        if (size.area() * fact.generation > most_cell_updates) {
            continue;
        }
        Simulation world = open_world({.file = fact.file, .size = size}, make_engine).simulation;
        world.engine()->prepare(fact.generation);
        world.step(fact.generation);
        if (const std::uint64_t population = world.census().population; population != fact.population) {
            return testing::AssertionFailure() << fact.file << " has " << population << " cells at generation "
                                               << fact.generation << ", not " << fact.population;
        }
    }
    return testing::AssertionSuccess();
}

} // namespace lifebreak
