#pragma once

#include "cpu/byte_cells.hpp"
#include "world/engine.hpp"

#include <vector>

namespace lifebreak {

/// One byte a cell, one cell at a time. It exists to be plainly right, and shares no stepping code with other engines.
class ReferenceEngine final : public Engine, public ByteCells {
public:
    ReferenceEngine(Space space, Rule rule);

    [[nodiscard]] EngineInfo info() const override {
        return {.kind = EngineKind::reference, .device = "CPU, one cell at a time"};
    }
    [[nodiscard]] Space space() const override { return space_; }
    void set_rule(const Rule& rule) override;
    void step(std::uint64_t generations) override;
    void fill(Rect region, const Soup& soup) override;
    void write(Point corner, const Grid& cells, Blend blend) override;
    [[nodiscard]] Grid read(Rect region) const override;
    [[nodiscard]] Census census() const override;
    [[nodiscard]] CellStorage storage() override { return this; }

    [[nodiscard]] State at(Point cell) const override { return cells_[index(cell.x, cell.y)]; }
    void kill(Point cell) override { cells_[index(cell.x, cell.y)] = 0; }

private:
    void step_once();
    [[nodiscard]] std::size_t index(std::int64_t x, std::int64_t y) const;

    Space space_;
    Rule rule_;
    std::vector<State> cells_;
    std::vector<State> next_;
};

[[nodiscard]] std::unique_ptr<Engine> make_reference_engine(Space space, const Rule& rule);

} // namespace lifebreak
