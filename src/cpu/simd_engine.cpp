#include "cpu/simd_engine.hpp"

#include "cpu/simd/logic_ceiling.hpp"
#include "cpu/simd/regions.hpp"
#include "cpu/simd/stepper.hpp"
#include "cpu/tiles/grid_tiles.hpp"
#include "cpu/tiles/simd_tiles.hpp"
#include "support/memory.hpp"
#include "world/plane_engine.hpp"

namespace lifebreak {
namespace {

constexpr TileCosts cpu_tile_costs{.ratio = 10, .fewest_tiles = 16};

/// A generation's cells and room for the next.
std::pair<Grid, Grid> empty_generations(Size size, const Rule& rule) {
    require_host_memory("a " + to_string(size) + " world on the cpu engine",
                        2 * Grid::bytes_for(size, plane_count(rule)));
    return {Grid{size, plane_count(rule)}, Grid{size, plane_count(rule)}};
}

} // namespace

SimdEngine::SimdEngine(Space space, Rule rule, const CpuOptions& options)
    : processor_{std::make_unique<Processor>(options)}, space_{space}, rule_{std::move(rule)},
      skipper_{*this,          space,
               rule_,          options.skipping,
               cpu_tile_costs, [this] { return make_grid_tiles(*processor_, cells_, next_, {space_, rule_}); }} {
    std::tie(cells_, next_) = empty_generations(space.size(), rule_);
}

SimdEngine::~SimdEngine() = default;

EngineInfo SimdEngine::info() const {
    return {.kind = EngineKind::cpu,
            .device = processor_->description(),
            .method = skipper_.is_skipping() ? to_string(TilePlan{space_, rule_})
                      : stepper_             ? stepper_->method()
                                             : ""};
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
    skipper_.set_rule(rule);
}

void SimdEngine::prepare(std::uint64_t /*generations*/, const GiveUp& /*give_up*/) {
    if (AwakeTiles* tiles = skipper_.choose()) {
        tiles->prepare();
    } else {
        static_cast<void>(stepper());
    }
}

std::uint64_t SimdEngine::leap(std::uint64_t generations, const GiveUp& give_up) {
    PassGuard guard{give_up};
    return skipper_.step(generations, guard, [&](std::uint64_t whole) {
        std::uint64_t done = 0;
        while (done < whole) {
            const int pass = stepper().advance(cells_, next_, whole - done, guard);
            if (guard.dropped()) {
                break;
            }
            std::swap(cells_, next_);
            done += pass;
        }
        return done;
    });
}

int SimdEngine::generations_per_pass() const {
    return stepper_ && !skipper_.is_skipping() ? stepper_->generations_per_pass() : 1;
}

void SimdEngine::fill(Rect region, const Soup& soup) {
    fill_region(*processor_, cells_, region, soup);
    skipper_.note_edit(region);
}

void SimdEngine::write(Point corner, const Grid& cells, Blend blend) {
    write_region(*processor_, cells_, corner, cells, blend, rule_.states());
    skipper_.note_edit(Rect::at(corner, cells.size()));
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

Grid& SimdEngine::cells() {
    skipper_.note_interference();
    return cells_;
}

Stepper& SimdEngine::stepper() {
    if (!stepper_) {
        stepper_ = make_stepper(*processor_, rule_, space_);
    }
    return *stepper_;
}

WorkerPool& SimdEngine::workers() {
    return processor_->workers;
}

std::unique_ptr<Engine> make_simd_engine(Space space, const Rule& rule, const CpuOptions& options) {
    if (!space.is_unbounded()) {
        return std::make_unique<SimdEngine>(space, rule, options);
    }
    const auto make_store = [processor = std::make_shared<Processor>(options),
                             memory_bytes = options.memory_bytes](const Space& in, const Rule& under) {
        return make_simd_tiles(processor, in, under, memory_bytes);
    };
    return std::make_unique<PlaneEngine>(make_store, space, rule);
}

} // namespace lifebreak
