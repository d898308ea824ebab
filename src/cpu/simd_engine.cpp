#include "cpu/simd_engine.hpp"

#include "cpu/simd/circuit_stepper.hpp"
#include "cpu/simd/counting_stepper.hpp"
#include "cpu/simd/logic_ceiling.hpp"
#include "cpu/simd/regions.hpp"
#include "rules/circuit.hpp"
#include "support/memory.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// A generation's cells and room for the next.
std::pair<Grid, Grid> empty_generations(Size size, const Rule& rule) {
    require_host_memory("a " + to_string(size) + " world on the cpu engine",
                        2 * Grid::bytes_for(size, plane_count(rule)));
    return {Grid{size, plane_count(rule)}, Grid{size, plane_count(rule)}};
}

} // namespace

SimdEngine::SimdEngine(Space space, Rule rule, const CpuOptions& options)
    : processor_{std::make_unique<Processor>(options)}, space_{space}, rule_{std::move(rule)} {
    std::tie(cells_, next_) = empty_generations(space.size(), rule_);
}

SimdEngine::~SimdEngine() = default;

EngineInfo SimdEngine::info() const {
    const int threads = processor_->workers.size();
    return {.kind = EngineKind::cpu,
            .device = fmt::format("CPU, {}, {} thread{}", to_string(processor_->instruction_set), threads,
                                  threads == 1 ? "" : "s"),
            .method = stepper_ ? stepper_->method() : ""};
}

void SimdEngine::set_rule(const Rule& rule) {
    if (rule == rule_) {
        return;
    }
    if (plane_count(rule) != cells_.planes()) {
        auto [cells, next] = empty_generations(size(), rule);
        write_region(*processor_, cells, {}, cells_, Blend::replace, rule.states());
        cells_ = std::move(cells);
        next_ = std::move(next);
    } else if (rule.states() < rule_.states()) {
        write_region(*processor_, next_, {}, cells_, Blend::replace, rule.states());
        std::swap(cells_, next_);
    }
    rule_ = rule;
    stepper_.reset();
}

void SimdEngine::prepare(std::uint64_t /*generations*/) {
    if (!stepper_) {
        stepper_ = rule_.range() <= max_circuit_range
                       ? make_circuit_stepper(*processor_, rule_, size())
                       : make_counting_stepper(*processor_, rule_.get<CountingRule>(), size());
    }
}

void SimdEngine::step(std::uint64_t generations) {
    while (generations > 0) {
        prepare(generations);
        generations -= stepper_->advance(cells_, next_, generations);
        std::swap(cells_, next_);
    }
}

int SimdEngine::generations_per_pass() const {
    return stepper_ ? stepper_->generations_per_pass() : 1;
}

void SimdEngine::fill(Rect region, const Soup& soup) {
    fill_region(*processor_, cells_, region, soup);
}

void SimdEngine::write(Point corner, const Grid& cells, Blend blend) {
    write_region(*processor_, cells_, corner, cells, blend, rule_.states());
}

Grid SimdEngine::read(Rect region) const {
    return read_region(*processor_, cells_, region);
}

Census SimdEngine::census() const {
    return take_census(*processor_, cells_);
}

std::optional<double> SimdEngine::measure_ceiling() const {
    return measure_logic_ceiling(*processor_);
}

WorkerPool& SimdEngine::workers() {
    return processor_->workers;
}

std::unique_ptr<Engine> make_simd_engine(Space space, const Rule& rule, const CpuOptions& options) {
    return std::make_unique<SimdEngine>(space, rule, options);
}

} // namespace lifebreak
