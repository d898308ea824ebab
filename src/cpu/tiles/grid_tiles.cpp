#include "cpu/tiles/grid_tiles.hpp"

#include "cpu/tiles/tile_stepper.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

class GridTiles final : public AwakeTiles, public TileMap {
public:
    GridTiles(Processor& processor, Grid& cells, Grid& other, TilePlan plan)
        : cells_{cells}, other_{other}, side_{plan.side}, across_{divide_up(cells.size().width, side_)},
          stepper_{processor, *this, std::move(plan)} {}

    void prepare() override { stepper_.prepare(); }

    void wake_edited(std::span<const Rect> regions) override {
        for (const Rect& region : regions) {
            stepper_.wake_edited(region);
        }
    }

    void wake_occupied(bool empty_too) override {
        std::ranges::fill(other_.words(), 0);
        std::vector<Word> occupied(cells_.words_per_row());
        for (std::int64_t top = 0; top < cells_.size().height; top += side_) {
            const std::int64_t rows = std::min(side_, cells_.size().height - top);
            std::ranges::fill(occupied, empty_too ? 1 : 0);
            for (std::int64_t row = 0; row < rows * cells_.planes(); ++row) {
                std::transform(occupied.begin(), occupied.end(), cells_.row(top).data() + row * cells_.words_per_row(),
                               occupied.begin(), std::bit_or{});
            }
            for (std::int64_t x = 0; x < cells_.size().width; x += word_bits) {
                if (occupied[x / word_bits] != 0) {
                    stepper_.wake_edited({x, top, std::min<std::int64_t>(word_bits, cells_.size().width - x), rows});
                }
            }
        }
    }

    [[nodiscard]] std::uint64_t awake_count() const override { return stepper_.awake_count(); }
    std::uint64_t advance(std::uint64_t most, bool odd, PassGuard& guard) override {
        return stepper_.advance(most, odd, guard);
    }

    [[nodiscard]] Strides strides() const override {
        return {cells_.words_per_row() * cells_.planes(), cells_.words_per_row()};
    }
    [[nodiscard]] std::size_t slot_count() const override { return stepper_.plan().tiles_in(cells_.size()); }
    [[nodiscard]] Point corner_of(Slot slot) const override { return {slot % across_ * side_, slot / across_ * side_}; }

    [[nodiscard]] TileWords words_of(Slot slot) const override {
        const Point corner = corner_of(slot);
        TileWords words{.other = &other_.row(corner.y)[corner.x / word_bits]};
        words.around[own_direction] = &cells_.row(corner.y)[corner.x / word_bits];
        return words;
    }

    [[nodiscard]] const Word* find(int column, int row) const override {
        return &cells_.row(row * side_)[column * side_ / word_bits];
    }
    [[nodiscard]] Slot claim(int column, int row) override { return static_cast<Slot>(row * across_ + column); }
    [[nodiscard]] Slot claim_neighbour(Slot slot, int direction) override {
        return static_cast<Slot>(slot + (direction / 3 - 1) * across_ + direction % 3 - 1);
    }
    void turn() override { std::swap(cells_, other_); }

private:
    Grid& cells_;
    Grid& other_;
    std::int64_t side_;
    std::int64_t across_;
    TileStepper stepper_;
};

} // namespace

std::unique_ptr<AwakeTiles> make_grid_tiles(Processor& processor, Grid& cells, Grid& other, TilePlan plan) {
    return std::make_unique<GridTiles>(processor, cells, other, std::move(plan));
}

} // namespace lifebreak
