#include "gpu/tuner.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

namespace lifebreak {

Tuner::Tuner(TunableStepper& stepper, DoubleGrid& grids, const vulkan::DeviceInfo& device, const TuningOptions& options)
    : stepper_{stepper}, grids_{grids}, note_{options.folder, device,
                                              fmt::format("{} {}", stepper.kind_of_rule(),
                                                          to_string(grids.current().size()))},
      seconds_allowed_{options.seconds} {
    load();
    // Timings of a tiny world are mostly noise.
    constexpr std::int64_t smallest_area = 1 << 22;
    if (seconds_allowed_ > seconds_given_ && grids.current().size().area() >= smallest_area) {
        search_.emplace(stepper.shape(), [&stepper](const KernelShape& shape) { return stepper.neighbours_of(shape); });
    }
}

void Tuner::tune_for(std::uint64_t generations, const GiveUp& give_up) {
    if (finished() || generations < 1000) {
        return;
    }
    if (!untuned_seconds_per_generation_) {
        const Pass pass =
            stepper_.trial_pass(stepper_.shape(), grids_.current(), grids_.spare(), Compiling::now).value();
        // The first timing may include waking the device.
        untuned_seconds_per_generation_ = std::min(grids_.time(pass), grids_.time(pass)) / pass.generations;
    }
    if (*untuned_seconds_per_generation_ * static_cast<double>(generations) >= 10 * seconds_allowed_) {
        while (!finished() && !(give_up && give_up())) {
            advance(Compiling::now);
        }
    }
}

void Tuner::advance(Compiling compiling) {
    if (!search_) {
        return;
    }
    const Stopwatch since_asked = trial_.compiling.value_or(Stopwatch{});
    const auto pass = stepper_.trial_pass(search_->trial().value(), grids_.current(), grids_.spare(), compiling);
    trial_.compiling = pass ? std::nullopt : std::optional{since_asked};
    if (!pass) {
        return;
    }
    // The caller may have paused while the kernel compiled, and that time is not the search's.
    constexpr double longest_compilation = 2;
    seconds_spent_ += std::min(since_asked.seconds(), longest_compilation);

    // The least of several timings, since any of them may have waited behind a frame.
    constexpr double seconds_per_trial = 0.12;
    const Stopwatch stopwatch;
    trial_.least_cost = std::min(trial_.least_cost, grids_.time(*pass) / pass->generations);
    trial_.seconds_spent += stopwatch.seconds();
    if (trial_.seconds_spent < seconds_per_trial) {
        return;
    }
    seconds_spent_ += trial_.seconds_spent;
    search_->report(std::exchange(trial_, {}).least_cost);
    if (!search_->trial() || (seconds_spent_ >= seconds_allowed_ && !search_->confirming())) {
        stepper_.set_shape(search_->best());
        finish();
    }
}

void Tuner::load() {
    std::istringstream line{note_.read().value_or("")};
    KernelShape shape;
    int gates = 0;
    double seconds = 0;
    line >> gates >> shape.shuffles >> shape.words >> shape.pairs >> shape.vector >> shape.rows >> shape.prefetch >>
        shape.generations >> shape.ramp >> shape.strip_rows >> seconds;
    shape.gates = static_cast<GateSet>(gates);
    // The note may be for a like rule, whose circuit left more room.
    if (line && stepper_.can_take(shape)) {
        stepper_.set_shape(shape);
        seconds_given_ = seconds;
    }
}

void Tuner::finish() {
    search_.reset();
    seconds_given_ = seconds_allowed_;
    const KernelShape& shape = stepper_.shape();
    note_.write(fmt::format("{} {:d} {} {:d} {} {} {:d} {} {:d} {} {}", static_cast<int>(shape.gates), shape.shuffles,
                            shape.words, shape.pairs, shape.vector, shape.rows, shape.prefetch, shape.generations,
                            shape.ramp, shape.strip_rows, seconds_given_));
}

} // namespace lifebreak
