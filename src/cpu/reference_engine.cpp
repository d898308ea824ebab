#include "cpu/reference_engine.hpp"

#include "cpu/reference_step.hpp"
#include "cpu/reference_tiles.hpp"
#include "support/memory.hpp"
#include "world/plane_engine.hpp"

#include <algorithm>

namespace lifebreak {

ReferenceEngine::ReferenceEngine(Space space, Rule rule) : space_{space}, rule_{std::move(rule)} {
    const Size world = space.size();
    require_host_memory("a " + to_string(world) + " world on the reference engine", 3 * world.area());
    cells_.resize(world.area());
}

void ReferenceEngine::set_rule(const Rule& rule) {
    rule_ = rule;
    std::ranges::replace_if(
        cells_, [&](State state) { return state >= rule.states(); }, State{0});
}

std::uint64_t ReferenceEngine::leap(std::uint64_t generations, const GiveUp& give_up) {
    PassGuard guard{give_up};
    for (std::uint64_t done = 0; done < generations; ++done) {
        step_once(guard);
        if (guard.dropped()) {
            return done;
        }
    }
    return generations;
}

void ReferenceEngine::step_once(PassGuard& guard) {
    const Size world = space_.size();
    const auto state_at = [&](Point place) {
        const bool inside = place.x >= 0 && place.y >= 0 && place.x < world.width && place.y < world.height;
        const auto cell = inside ? place : space_.cell_at(place);
        return cell ? cells_[cell->y * world.width + cell->x] : State{0};
    };
    const auto inverted = [&](bool odd) { return !space_.is_torus() && empty_space_is_alive(rule_, odd); };
    std::vector<State> next =
        reference_step(rule_, Rect::all_of(world), state_at, inverted(odd_), inverted(!odd_), guard);
    if (!guard.dropped()) {
        cells_ = std::move(next);
        odd_ = !odd_;
    }
}

void ReferenceEngine::fill(Rect region, const Soup& soup) {
    for (std::int64_t y = region.y; y < region.y + region.height; ++y) {
        for (std::int64_t x = region.x; x < region.x + region.width; ++x) {
            const Point cell{wrapped(x, size().width), wrapped(y, size().height)};
            cells_[index(x, y)] = soup.word(cell.x / word_bits, cell.y) >> cell.x % word_bits & 1U;
        }
    }
}

void ReferenceEngine::write(Point corner, const Grid& cells, Blend blend) {
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        for (std::int64_t x = 0; x < cells.size().width; ++x) {
            const State state = cells.at({x, y});
            if (state != 0 || blend == Blend::replace) {
                cells_[index(corner.x + x, corner.y + y)] =
                    blend == Blend::erase || state >= rule_.states() ? 0 : state;
            }
        }
    }
}

Grid ReferenceEngine::read(Rect region) const {
    Grid cells{region.size(), plane_count(rule_)};
    for (std::int64_t y = 0; y < region.height; ++y) {
        for (std::int64_t x = 0; x < region.width; ++x) {
            cells.set({x, y}, cells_[index(region.x + x, region.y + y)]);
        }
    }
    return cells;
}

Census ReferenceEngine::census() const {
    return census_of(read(Rect::all_of(space_.size())));
}

std::size_t ReferenceEngine::index(std::int64_t x, std::int64_t y) const {
    const Size world = space_.size();
    return wrapped(y, world.height) * world.width + wrapped(x, world.width);
}

EngineInfo reference_info() {
    return {.kind = EngineKind::reference, .device = "CPU, one cell at a time"};
}

std::unique_ptr<Engine> make_reference_engine(Space space, const Rule& rule) {
    return make_limited_reference_engine(space, rule, default_pattern_memory());
}

std::unique_ptr<Engine> make_limited_reference_engine(Space space, const Rule& rule, std::uint64_t memory_bytes) {
    if (space.is_unbounded()) {
        return std::make_unique<PlaneEngine>(
            [memory_bytes](const Space& in, const Rule& under) {
                return make_reference_tiles(in, under, memory_bytes);
            },
            space, rule);
    }
    return std::make_unique<ReferenceEngine>(space, rule);
}

} // namespace lifebreak
