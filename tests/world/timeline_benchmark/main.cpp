// What keeping a timeline costs: the same world stepped with one and without, in alternating batches.
#include "engines/engine_choice.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "world/batch_sizer.hpp"
#include "world/timeline.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// Returns the share of the stepping rate that the timeline takes.
double measure_timeline(EngineKind kind, Size size) {
    const EngineFactory make_engine = engine_factory({.kind = kind, .tuning_seconds = 0});
    Simulation plain{make_engine, size, {}};
    plain.fill(Rect::all_of(size), {0.5, 1});
    Simulation kept = plain.copied_to(make_engine, size);
    constexpr std::uint64_t longest_batch = 1 << 20;
    for (Simulation* world : {&plain, &kept}) {
        world->engine()->prepare(2 * longest_batch - 1);
    }

    Timeline timeline;
    // As long as the window's batches.
    BatchSizer batches{0.012};
    double plain_seconds = 0;
    double kept_seconds = 0;
    while (plain_seconds < 1.5) {
        const std::uint64_t batch = std::max<std::uint64_t>(batches.next(), plain.engine()->generations_per_pass());
        const Stopwatch without;
        plain.step(batch);
        plain_seconds += without.seconds();
        batches.record(batch, without.seconds());
        const Stopwatch with;
        timeline.step(kept, batch);
        kept_seconds += with.seconds();
    }

    const double cost = 1 - plain_seconds / kept_seconds;
    const Stopwatch stepping_back;
    timeline.travel(kept, timeline.now() - 1, make_engine);
    const double updates = static_cast<double>(plain.generation()) * static_cast<double>(size.area());
    fmt::print("{:<7}{:<12}{:>10}{:>10}{:>7.1f}%{:>9.0f} ms  {}\n", to_string(kind), to_string(size),
               with_si_prefix(updates / plain_seconds), with_si_prefix(updates / kept_seconds), 100 * cost,
               1000 * stepping_back.seconds(), kept.engine()->info().device);
    return cost;
}

} // namespace
} // namespace lifebreak

int main() {
    using namespace lifebreak;
    fmt::print("{:<7}{:<12}{:>10}{:>10}{:>8}{:>12}\n", "engine", "size", "without", "with", "cost", "step back");
    constexpr double most_cost = 0.1;
    bool missed = false;
    for (const EngineKind kind : {EngineKind::gpu, EngineKind::cpu}) {
        for (const Size size : {Size{512, 512}, default_world_size}) {
            missed |= measure_timeline(kind, size) >= most_cost;
        }
    }
    fmt::print("target: a cost under {:.0f}%{}\n", 100 * most_cost, missed ? "  MISSED" : "");
    return missed ? 1 : 0;
}
