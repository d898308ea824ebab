#include "cpu/reference_engine.hpp"

#include "support/memory.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// One row of a cell's neighbourhood.
struct NeighbourRow {
    const State* cells;
    int dy;
    Interval offsets;
};

/// Looks at the neighbours of the cells in one row of the world.
class Surroundings {
public:
    Surroundings(const Rule& rule, Size size, const std::vector<State>& cells, std::int64_t y) : width_{size.width} {
        for (int dy = -rule.range(); dy <= rule.range(); ++dy) {
            rows_.push_back({&cells[wrapped(y + dy, size.height) * size.width], dy,
                             neighbourhood_row(rule.neighbourhood(), rule.range(), dy)});
        }
    }

    /// Calls `visit(dx, dy, alive)` for each cell of the neighbourhood of column x, the cell itself included.
    template <typename Visit>
    void for_each(std::int64_t x, Visit visit) const {
        for (const NeighbourRow& row : rows_) {
            for (int dx = row.offsets.low; dx <= row.offsets.high; ++dx) {
                const bool inside = x + dx >= 0 && x + dx < width_;
                visit(dx, row.dy, row.cells[inside ? x + dx : wrapped(x + dx, width_)] == 1);
            }
        }
    }

private:
    std::int64_t width_;
    std::vector<NeighbourRow> rows_;
};

/// Whether a dead cell is born, or a live one survives.
bool is_alive_next(const CountingRule& rule, const Surroundings& around, std::int64_t x, bool alive) {
    int count = 0;
    around.for_each(x, [&](int, int, bool live) { count += live ? 1 : 0; });
    return alive ? rule.survival.contains(count - 1) : rule.birth.contains(count);
}

bool is_alive_next(const TableRule& rule, const Surroundings& around, std::int64_t x, bool /*alive*/) {
    unsigned block = 0;
    around.for_each(x, [&](int dx, int dy, bool live) { block |= live ? block_bit(dx, dy) : 0; });
    return rule.table[block];
}

template <typename Kind>
State next_state(const Kind& rule, const Surroundings& around, std::int64_t x, State state) {
    if (state <= 1 && is_alive_next(rule, around, x, state == 1)) {
        return 1;
    }
    return state == 0 || state + 1 == rule.states ? State{0} : static_cast<State>(state + 1);
}

} // namespace

ReferenceEngine::ReferenceEngine(Space space, Rule rule) : space_{space}, rule_{std::move(rule)} {
    const Size world = space.size();
    require_host_memory("a " + to_string(world) + " world on the reference engine", 2 * world.area());
    cells_.resize(world.area());
    next_.resize(world.area());
}

void ReferenceEngine::set_rule(const Rule& rule) {
    rule_ = rule;
    std::ranges::replace_if(
        cells_, [&](State state) { return state >= rule.states(); }, State{0});
}

void ReferenceEngine::step(std::uint64_t generations) {
    for (std::uint64_t done = 0; done < generations; ++done) {
        step_once();
    }
}

void ReferenceEngine::step_once() {
    const Size world = space_.size();
    for (std::int64_t y = 0; y < world.height; ++y) {
        const Surroundings around{rule_, world, cells_, y};
        rule_.visit([&](const auto& rule) {
            for (std::int64_t x = 0; x < world.width; ++x) {
                next_[y * world.width + x] = next_state(rule, around, x, cells_[y * world.width + x]);
            }
        });
    }
    cells_.swap(next_);
}

void ReferenceEngine::fill(Rect region, const Soup& soup) {
    for (std::int64_t y = region.y; y < region.y + region.height; ++y) {
        for (std::int64_t x = region.x; x < region.x + region.width; ++x) {
            const Point cell = space_.cell_at({x, y});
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
    const Point cell = space_.cell_at({x, y});
    return cell.y * space_.size().width + cell.x;
}

std::unique_ptr<Engine> make_reference_engine(Space space, const Rule& rule) {
    return std::make_unique<ReferenceEngine>(space, rule);
}

} // namespace lifebreak
