#include "cli/stepping.hpp"

#include "cli/progress_bar.hpp"
#include "support/interruption.hpp"
#include "support/streams.hpp"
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

/// Chooses the generations of each batch.
class Batches {
public:
    Batches(const Simulation& world, const SteppingPlan& plan)
        : world_{world}, plan_{plan}, longest_leap_{plan.leap_seconds > 0 ? 1 : no_limit} {}

    [[nodiscard]] std::uint64_t next(std::uint64_t left) const {
        const Engine& engine = *world_.engine();
        // HashLife meets the squares that it knows again if its leaps end at round generations.
        const std::uint64_t timely = engine.leaps()
                                         ? until_multiple_of(longest_leap_)
                                         : std::max<std::uint64_t>(sizer_.next(), engine.generations_per_pass());
        return std::min({left, timely, until_multiple_of(plan_.every == 0 ? no_limit : plan_.every)});
    }

    void record(std::uint64_t generations, double seconds) {
        sizer_.record(generations, seconds);
        if (4 * seconds < plan_.leap_seconds && longest_leap_ <= no_limit / 2) {
            longest_leap_ *= 2;
        } else if (plan_.leap_seconds > 0 && seconds > plan_.leap_seconds && longest_leap_ > 1) {
            longest_leap_ /= 2;
        }
    }

private:
    static constexpr std::uint64_t no_limit = ~std::uint64_t{0};

    [[nodiscard]] std::uint64_t until_multiple_of(std::uint64_t period) const {
        return period - (world_.generation() - plan_.first_generation) % period;
    }

    const Simulation& world_;
    const SteppingPlan& plan_;
    BatchSizer sizer_{0.2};
    std::uint64_t longest_leap_;
};

} // namespace

RunOutcome step_with_progress(Simulation& world, const SteppingPlan& plan) {
    world.check_step(plan.generations);
    catch_interruption();
    world.engine()->prepare(plan.generations, interruption_requested);
    catch_interruption(plan.at_stake);
    ProgressBar bar;
    Batches batches{world, plan};
    const Stopwatch total;
    std::uint64_t done = 0;
    const auto share_done = [&] { return static_cast<double>(done) / static_cast<double>(plan.generations); };
    // A leap is at no generation until it lands, so only the time can be shown.
    const GiveUp give_up = [&] {
        if (world.engine()->leaps()) {
            bar.show(share_done(), fmt::format("{:.0f} s into a leap", total.seconds()));
        }
        return interruption_requested();
    };
    try {
        while (done < plan.generations && !interruption_requested()) {
            const Stopwatch stopwatch;
            const std::uint64_t stepped = world.step(batches.next(plan.generations - done), give_up);
            batches.record(stepped, stopwatch.seconds());
            done += stepped;
            if (plan.after_batch) {
                plan.after_batch();
            }
            bar.show(share_done(), describe_progress(world, done, total.seconds()));
        }
    } catch (const Outgrown& outgrown) {
        return {total.seconds(), outgrown.what()};
    } catch (const OutputLost& lost) {
        // Whatever interrupted this program has usually ended its reader too.
        return {total.seconds(), interruption_requested() ? std::nullopt : std::optional<std::string>{lost.what()}};
    }
    return {total.seconds()};
}

} // namespace lifebreak
