#include "cli/stepping.hpp"

#include "cli/progress_bar.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"
#include "world/batch_sizer.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// A rate in cells means nothing where the cells have no number.
std::string describe_progress(const Simulation& world, std::uint64_t done, double seconds) {
    const bool unbounded = world.space().is_unbounded();
    const double per_generation = unbounded ? 1 : static_cast<double>(world.size().area());
    return fmt::format("generation {}, {} {}/s", with_commas(world.generation()),
                       with_si_prefix(static_cast<double>(done) * per_generation / seconds),
                       unbounded ? "generations" : "cells");
}

} // namespace

RunOutcome step_with_progress(Simulation& world, std::uint64_t generations, std::uint64_t every,
                              const std::function<void(std::uint64_t)>& after_batch) {
    world.check_step(generations);
    world.engine()->prepare(generations);
    catch_interruption();
    ProgressBar bar;
    BatchSizer batches{0.2};
    const Stopwatch total;
    std::uint64_t done = 0;
    const auto share_done = [&] { return static_cast<double>(done) / static_cast<double>(generations); };
    // A leap is at no generation until it lands, so only the time can be shown.
    const GiveUp give_up = [&] {
        if (world.engine()->leaps()) {
            bar.show(share_done(), fmt::format("{:.0f} s into a leap", total.seconds()));
        }
        return interruption_requested();
    };
    try {
        while (done < generations && !interruption_requested()) {
            const Engine& engine = *world.engine();
            const std::uint64_t timely = std::max<std::uint64_t>(batches.next(), engine.generations_per_pass());
            const std::uint64_t rest = std::min(generations - done, every == 0 ? generations : every - done % every);
            const std::uint64_t batch = engine.leaps() ? rest : std::min(timely, rest);
            const Stopwatch stopwatch;
            const std::uint64_t stepped = world.step(batch, give_up);
            batches.record(stepped, stopwatch.seconds());
            done += stepped;
            if (after_batch) {
                after_batch(done);
            }
            bar.show(share_done(), describe_progress(world, done, total.seconds()));
        }
    } catch (const Outgrown& outgrown) {
        return {total.seconds(), outgrown.what()};
    }
    return {total.seconds()};
}

} // namespace lifebreak
