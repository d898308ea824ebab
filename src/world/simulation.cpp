#include "world/simulation.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace lifebreak {

Simulation::Simulation(const EngineFactory& make_engine, Space space, const Rule& rule) : rule_{normalized(rule)} {
    check_world_size(space.size());
    engine_ = make_engine(space, rule_);
}

void Simulation::set_rule(const Rule& rule) {
    Rule checked = normalized(rule);
    engine_->set_rule(checked);
    rule_ = std::move(checked);
}

Grid Simulation::read(Rect region) const {
    check_region(region.size());
    return engine_->read(region);
}

void Simulation::fill(Rect region, const Soup& soup) {
    check_region(region.size());
    engine_->fill(region, soup);
}

void Simulation::write(Point corner, const Grid& cells, Blend blend) {
    check_region(cells.size());
    engine_->write(corner, cells, blend);
}

void Simulation::check_region(Size region) const {
    if (region.width > size().width || region.height > size().height) {
        throw InputError(fmt::format("{} cells do not fit this {} world", to_string(region), to_string(size())));
    }
}

void Simulation::step(std::uint64_t generations) {
    check_step(generations);
    engine_->step(generations);
    generation_ += generations;
}

void Simulation::check_step(std::uint64_t generations) const {
    if (generations > std::numeric_limits<std::uint64_t>::max() - generation_) {
        throw InputError(fmt::format("generation {} plus {} is past the last one that can be counted, 2^64 - 1",
                                     generation_, generations));
    }
}

Simulation Simulation::copied_to(const EngineFactory& make_engine, Space space) const {
    const Size size = space.size();
    Simulation copy{make_engine, space, rule_};
    copy.generation_ = generation_;
    copy.comments_ = comments_;

    const Size common{std::min(size.width, this->size().width), std::min(size.height, this->size().height)};
    const auto corner_in = [&](Size world) {
        return Point{origin_of(world).x - origin_of(common).x, origin_of(world).y - origin_of(common).y};
    };
    const Point from = corner_in(this->size());
    const Point to = corner_in(size);
    for (const Rect& slice : slices_of(Rect::at(from, common), plane_count(rule_))) {
        copy.write({to.x, to.y + slice.y - from.y}, read(slice));
    }
    return copy;
}

std::vector<Rect> slices_of(Rect region, int planes) {
    constexpr std::uint64_t slice_bytes = 4 << 20;
    std::vector<Rect> slices;
    if (!region.empty()) {
        const auto rows = std::max<std::int64_t>(1, slice_bytes / Grid::bytes_for({region.width, 1}, planes));
        for (std::int64_t y = 0; y < region.height; y += rows) {
            slices.push_back({region.x, region.y + y, region.width, std::min(rows, region.height - y)});
        }
    }
    return slices;
}

} // namespace lifebreak
