#include "gpu/gpu_engine.hpp"

#include "gpu/device_ceiling.hpp"
#include "support/memory.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

std::uint64_t grid_bytes(Size size, const Rule& rule) {
    return 2 * Grid::bytes_for(size, plane_count(rule));
}

std::uint64_t scratch_bytes(Size size, const Rule& rule) {
    return rule.range() > 1 ? SumStepper::bytes_for(rule, size) : 0;
}

} // namespace

GpuEngine::GpuEngine(std::shared_ptr<vulkan::Device> device, Space space, const Rule& rule, GpuOptions options)
    : device_{std::move(device)}, options_{std::move(options)}, space_{space}, rule_{rule}, operations_{*device_} {
    require_device_memory(grid_bytes(space.size(), rule) + scratch_bytes(space.size(), rule));
    grids_ = make_grids(rule);
}

EngineInfo GpuEngine::info() const {
    const vulkan::DeviceInfo& device = device_->info();
    const bool software = device.is_software();
    return {.kind = EngineKind::gpu,
            .device = device.name + (software ? " (software)" : ""),
            .driver = device.driver,
            .software_device = software,
            .method = circuit_stepper_ ? circuit_stepper_->method()
                      : sum_stepper_   ? sum_stepper_->method()
                                       : "the rule as data",
            .tuned = tuner_ && tuner_->tuned()};
}

void GpuEngine::set_rule(const Rule& rule) {
    if (rule == rule_) {
        return;
    }
    tuner_.reset();
    circuit_stepper_.reset();
    table_stepper_.reset();
    sum_stepper_.reset();
    const bool planes_change = plane_count(rule) != plane_count(rule_);
    require_device_memory((planes_change ? grid_bytes(space_.size(), rule) : 0) + scratch_bytes(space_.size(), rule));
    if (planes_change) {
        auto grids = make_grids(rule);
        operations_.copy(cells(), grids->current(), rule.states());
        const std::scoped_lock lock{showing_};
        grids_.swap(grids);
    } else if (rule.states() < rule_.states()) {
        operations_.copy(cells(), cells(), rule.states());
    }
    rule_ = rule;
}

void GpuEngine::prepare(std::uint64_t generations) {
    if (generations == 0) {
        return;
    }
    if (Tuner* search = tuner()) {
        search->tune_for(generations);
    }
    if (CircuitStepper* stepper = circuit_stepper()) {
        stepper->compile_for(generations);
    } else {
        // Making a pass compiles its kernels.
        static_cast<void>(data_stepper().pass(cells(), grids_->spare()));
    }
}

bool GpuEngine::prepare_a_little() {
    Tuner* search = tuner();
    if (search != nullptr) {
        search->advance(Compiling::in_background);
    }
    return search != nullptr && !search->finished();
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
    operations_.write(grids_->current(), corner, cells, blend, rule_.states());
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
    const std::string world = fmt::format("a {} world", to_string(space_.size()));
    require_memory(world, bytes, device_->info().name, device_->available_bytes());
    if (device_->info().is_software()) {
        require_host_memory(world, bytes);
    }
}

std::unique_ptr<DoubleGrid> GpuEngine::make_grids(const Rule& rule) const {
    return std::make_unique<DoubleGrid>(*device_, space_.size(), plane_count(rule), options_.band_bytes);
}

const DataStepper& GpuEngine::data_stepper() {
    if (rule_.range() == 1) {
        if (!table_stepper_) {
            table_stepper_ = std::make_unique<TableStepper>(*device_, rule_);
        }
        return *table_stepper_;
    }
    if (!sum_stepper_) {
        sum_stepper_ = std::make_unique<SumStepper>(*device_, rule_, space_.size(), options_.band_bytes);
        if (rule_.range() > max_circuit_range) {
            tuner_ = std::make_unique<Tuner>(*sum_stepper_, *grids_, device_->info(), options_.tuning);
        }
    }
    return *sum_stepper_;
}

CircuitStepper* GpuEngine::circuit_stepper() {
    if (!circuit_stepper_ && options_.circuits && rule_.range() <= max_circuit_range) {
        circuit_stepper_ = std::make_unique<CircuitStepper>(*device_, rule_, cells().address());
        if (options_.shape) {
            circuit_stepper_->set_shape(*options_.shape);
        } else {
            tuner_ = std::make_unique<Tuner>(*circuit_stepper_, *grids_, device_->info(), options_.tuning);
        }
    }
    return circuit_stepper_.get();
}

Tuner* GpuEngine::tuner() {
    // A tuner is made together with its stepper.
    if (circuit_stepper() == nullptr) {
        static_cast<void>(data_stepper());
    }
    return tuner_.get();
}

} // namespace lifebreak
