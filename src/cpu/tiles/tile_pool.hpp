#pragma once

#include "cpu/tiles/slot_table.hpp"
#include "world/tile_store.hpp"

namespace lifebreak {

/// The tiles of an unbounded world, each kept by itself with links to its neighbours. A missing one is empty.
class TilePool final : public TileMap {
public:
    TilePool(const Space& space, const TilePlan& plan, std::uint64_t memory_bytes);

    [[nodiscard]] Strides strides() const override { return {side_ / word_bits, side_ * side_ / word_bits, true}; }
    [[nodiscard]] std::size_t slot_count() const override { return places_.size(); }
    [[nodiscard]] Point corner_of(Slot slot) const override {
        return {places_[slot].column * side_, places_[slot].row * side_};
    }
    [[nodiscard]] TileWords words_of(Slot slot) const override;
    [[nodiscard]] const Word* find(int column, int row) const override { return present(slot_at(column, row)).data(); }
    [[nodiscard]] Slot claim(int column, int row) override;
    [[nodiscard]] Slot claim_neighbour(Slot slot, int direction) override;
    void turn() override { present_offset_ = tile_words_ - present_offset_; }

    [[nodiscard]] std::size_t tile_count() const { return slots_.size(); }
    void require_room(double tiles) const;
    /// 0 if there is none.
    [[nodiscard]] Slot slot_at(int column, int row) const { return slots_.find(column, row); }
    /// Like `claim`, for a tile that reaches past the cells which can be stepped.
    [[nodiscard]] Slot add(int column, int row);
    [[nodiscard]] bool is_used(Slot slot) const { return places_[slot].around[own_direction] != 0; }
    /// A tile's planes in turn, in either grid.
    [[nodiscard]] std::span<Word> present(Slot slot) const { return {both(slot) + present_offset_, tile_words_}; }
    [[nodiscard]] std::span<Word> other(Slot slot) const {
        return {both(slot) + tile_words_ - present_offset_, tile_words_};
    }
    /// Frees the tile if it is empty in both grids.
    void release_if_empty(Slot slot);

private:
    struct Place {
        int column = 0;
        int row = 0;
        std::array<Slot, 9> around{};
    };

    [[nodiscard]] Word* both(Slot slot) const {
        return blocks_[slot >> block_shift_].get() + (slot & ((1U << block_shift_) - 1)) * 2 * tile_words_;
    }
    [[nodiscard]] Slot free_slot();

    Rect extent_;
    Rect stepped_extent_;
    std::int64_t side_;
    std::size_t tile_words_;
    std::uint64_t memory_bytes_;
    /// A block holds 2^block_shift_ slots, and never moves.
    int block_shift_;
    struct BlockDeleter {
        void operator()(Word* block) const;
    };
    std::vector<std::unique_ptr<Word, BlockDeleter>> blocks_;
    std::size_t present_offset_ = 0;
    /// Slot 0 stands for every missing tile, and stays empty.
    std::vector<Place> places_;
    std::vector<Slot> free_;
    SlotTable slots_;
};

} // namespace lifebreak
