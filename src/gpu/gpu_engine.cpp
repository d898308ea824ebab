#include "gpu/gpu_engine.hpp"

#include "gpu/device_ceiling.hpp"
#include "gpu/shape_cache.hpp"
#include "gpu/shape_search.hpp"
#include "support/memory.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

std::uint64_t grid_bytes(Size size, const Rule& rule) {
    return 2 * Grid::bytes_for(size, plane_count(rule));
}

std::uint64_t scratch_bytes(Size size, const Rule& rule) {
    return rule.range > 1 ? SumStepper::bytes_for(rule, size) : 0;
}

} // namespace

GpuEngine::GpuEngine(std::shared_ptr<vulkan::Device> device, Size size, const Rule& rule, GpuOptions options)
    : device_{std::move(device)}, options_{std::move(options)}, size_{size}, rule_{rule}, operations_{*device_} {
    require_device_memory(grid_bytes(size, rule) + scratch_bytes(size, rule));
    grids_ = make_grids(rule);
}

EngineInfo GpuEngine::info() const {
    const vulkan::DeviceInfo& device = device_->info();
    const bool software = device.is_software();
    return {.name = "gpu",
            .device = device.name + (software ? " (software)" : ""),
            .driver = device.driver,
            .software_device = software,
            .method = circuit_stepper_ ? to_string(circuit_stepper_->shape())
                      : sum_stepper_   ? fmt::format("running sums, strips of {} rows", sum_stepper_->strip_rows())
                                       : "the rule as data"};
}

void GpuEngine::set_rule(const Rule& rule) {
    if (rule == rule_) {
        return;
    }
    table_stepper_.reset();
    sum_stepper_.reset();
    const bool planes_change = plane_count(rule) != plane_count(rule_);
    require_device_memory((planes_change ? grid_bytes(size_, rule) : 0) + scratch_bytes(size_, rule));
    if (planes_change) {
        auto grids = make_grids(rule);
        operations_.copy(cells(), grids->current(), rule.states);
        const std::scoped_lock lock{showing_};
        grids_.swap(grids);
    } else if (rule.states < rule_.states) {
        operations_.copy(cells(), cells(), rule.states);
    }
    circuit_stepper_.reset();
    tuned_for_seconds_ = 0;
    untuned_seconds_.reset();
    rule_ = rule;
}

void GpuEngine::prepare(std::uint64_t generations) {
    if (generations == 0) {
        return;
    }
    if (circuit_stepper() == nullptr) {
        // Making a pass compiles its kernels.
        static_cast<void>(data_stepper().pass(cells(), grids_->spare()));
        if (rule_.range > max_circuit_range) {
            tune_sums(generations);
        }
        return;
    }
    tune_circuit(generations);
    circuit_stepper_->compile_for(generations);
}

void GpuEngine::step(std::uint64_t generations) {
    const auto make_pass = [&](const DeviceGrid& from, const DeviceGrid& to, std::uint64_t most) {
        if (CircuitStepper* stepper = circuit_stepper()) {
            if (auto pass = stepper->pass(from, to, most)) {
                return *pass;
            }
        }
        return data_stepper().pass(from, to);
    };
    grids_->advance(generations, make_pass, showing_);
}

int GpuEngine::generations_per_pass() const {
    return circuit_stepper_ ? circuit_stepper_->shape().generations : 1;
}

void GpuEngine::fill(Rect region, const Soup& soup) {
    operations_.fill(cells(), region, soup);
}

void GpuEngine::write(Point corner, const Grid& cells, Blend blend) {
    operations_.write(grids_->current(), corner, cells, blend, rule_.states);
}

Grid GpuEngine::read(Rect region) const {
    return operations_.read(cells(), region);
}

Census GpuEngine::census() const {
    return operations_.census(cells());
}

std::optional<double> GpuEngine::measure_ceiling() const {
    return measure_logic_ceiling(*device_);
}

void GpuEngine::with_cells(const std::function<void(const DeviceGrid&)>& submit) const {
    const std::scoped_lock lock{showing_};
    submit(cells());
}

void GpuEngine::require_device_memory(std::uint64_t bytes) const {
    const std::string world = fmt::format("a {} world", to_string(size_));
    require_memory(world, bytes, device_->info().name, device_->available_bytes());
    if (device_->info().is_software()) {
        require_host_memory(world, bytes);
    }
}

std::unique_ptr<DoubleGrid> GpuEngine::make_grids(const Rule& rule) const {
    return std::make_unique<DoubleGrid>(*device_, size_, plane_count(rule), options_.band_bytes);
}

const DataStepper& GpuEngine::data_stepper() {
    if (rule_.range == 1) {
        if (!table_stepper_) {
            table_stepper_ = std::make_unique<TableStepper>(*device_, rule_);
        }
        return *table_stepper_;
    }
    if (!sum_stepper_) {
        sum_stepper_ = std::make_unique<SumStepper>(*device_, rule_, size_, options_.band_bytes);
        const auto tuned = load_tuned_strips(options_.tuning_folder, {device_->info(), rule_, size_});
        if (tuned && rule_.range > max_circuit_range) {
            tuned_for_seconds_ = tuned->seconds_given;
            sum_stepper_->set_strip_rows(tuned->shape);
        }
    }
    return *sum_stepper_;
}

CircuitStepper* GpuEngine::circuit_stepper() {
    if (!circuit_stepper_ && options_.circuits && rule_.range <= max_circuit_range) {
        circuit_ = compile_circuit(rule_);
        const ShapeProblem problem{device_->info(), *circuit_, size_};
        const auto tuned = load_tuned_shape(options_.tuning_folder, problem);
        tuned_for_seconds_ = tuned ? tuned->seconds_given : 0;
        use_shape(options_.shape.value_or(tuned ? tuned->shape : estimate_shape(problem)));
    }
    return circuit_stepper_.get();
}

void GpuEngine::use_shape(const KernelShape& shape) {
    circuit_stepper_ = std::make_unique<CircuitStepper>(*device_, *circuit_, shape, cells().address());
}

bool GpuEngine::worth_tuning(std::uint64_t generations, const std::function<double()>& measure) {
    // Timings of a tiny world are mostly noise.
    constexpr std::int64_t smallest_area = 1 << 22;
    if (options_.shape || options_.tuning_seconds <= tuned_for_seconds_ || size_.area() < smallest_area ||
        generations < 1000) {
        return false;
    }
    if (!untuned_seconds_) {
        untuned_seconds_ = measure();
    }
    return *untuned_seconds_ * static_cast<double>(generations) >= 10 * options_.tuning_seconds;
}

void GpuEngine::tune_circuit(std::uint64_t generations) {
    const KernelShape start = circuit_stepper_->shape();
    const auto seconds_per_generation = [&](const KernelShape& shape) {
        CircuitStepper trial{*device_, *circuit_, shape, cells().address()};
        trial.compile_for(shape.generations);
        return grids_->time(trial.pass(cells(), grids_->spare(), shape.generations).value()) / shape.generations;
    };
    if (worth_tuning(generations, [&] { return seconds_per_generation(start); })) {
        const ShapeProblem problem{device_->info(), *circuit_, size_};
        tuned_for_seconds_ = options_.tuning_seconds;
        use_shape(search_shape(problem, start, seconds_per_generation, tuned_for_seconds_));
        save_tuned_shape(options_.tuning_folder, problem, {circuit_stepper_->shape(), tuned_for_seconds_});
    }
}

void GpuEngine::tune_sums(std::uint64_t generations) {
    const int start = sum_stepper_->strip_rows();
    const auto seconds_per_generation = [&](int rows) {
        sum_stepper_->set_strip_rows(rows);
        return grids_->time(sum_stepper_->pass(cells(), grids_->spare()));
    };
    if (worth_tuning(generations, [&] { return seconds_per_generation(start); })) {
        tuned_for_seconds_ = options_.tuning_seconds;
        const int best =
            search_strip_rows(start, sum_stepper_->most_strip_rows(), seconds_per_generation, tuned_for_seconds_);
        sum_stepper_->set_strip_rows(best);
        save_tuned_strips(options_.tuning_folder, {device_->info(), rule_, size_}, {best, tuned_for_seconds_});
    }
}

} // namespace lifebreak
