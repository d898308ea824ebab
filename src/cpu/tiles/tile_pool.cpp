#include "cpu/tiles/tile_pool.hpp"

#include "cpu/simd/tiling.hpp"
#include "support/prefetch.hpp"

#include <algorithm>
#include <bit>
#include <new>

namespace lifebreak {
namespace {

constexpr std::size_t block_words = 1 << 15;
constexpr std::align_val_t block_alignment{line_bytes};

} // namespace

TilePool::TilePool(const Space& space, const TilePlan& plan, std::uint64_t memory_bytes)
    : extent_{space.extent()}, stepped_extent_{stepped_extent(space)}, side_{plan.side},
      tile_words_{static_cast<std::size_t>(side_ * side_ / word_bits * plan.planes)}, memory_bytes_{memory_bytes},
      block_shift_{std::countr_zero(std::bit_ceil(block_words / (2 * tile_words_)))} {
    static_cast<void>(free_slot());
}

TileWords TilePool::words_of(Slot slot) const {
    TileWords words;
    for (int direction = 0; direction < 9; ++direction) {
        words.around[direction] = present(places_[slot].around[direction]).data();
    }
    // A batch of tiles is located before any is read, so their misses overlap.
    for (const int direction : {3, own_direction, 5}) {
        prefetch_line(words.around[direction]);
        prefetch_line(words.around[direction] + line_bytes / sizeof(Word));
    }
    words.other = other(slot).data();
    return words;
}

Slot TilePool::claim(int column, int row) {
    if (!stepped_extent_.contains(intersection({column * side_, row * side_, side_, side_}, extent_))) {
        throw past_stepped_extent();
    }
    return add(column, row);
}

Slot TilePool::claim_neighbour(Slot slot, int direction) {
    const Place& place = places_[slot];
    const Slot known = place.around[direction];
    return known != 0 ? known : claim(place.column + direction % 3 - 1, place.row + direction / 3 - 1);
}

void TilePool::require_room(double tiles) const {
    // A tile's place, its entries in the table and the lists, and the slack in those.
    constexpr std::size_t bookkeeping = 3 * sizeof(Place);
    if (tiles * static_cast<double>(2 * tile_words_ * sizeof(Word) + bookkeeping) >
        static_cast<double>(memory_bytes_)) {
        throw past_memory("this machine", memory_bytes_);
    }
}

Slot TilePool::add(int column, int row) {
    if (const Slot known = slot_at(column, row); known != 0) {
        return known;
    }
    require_room(static_cast<double>(slots_.size() + 1));
    Slot slot = 0;
    try {
        slot = free_slot();
        slots_.insert(column, row, slot);
    } catch (const std::bad_alloc&) {
        throw past_memory("this machine", blocks_.size() * block_words * sizeof(Word));
    }
    places_[slot] = {column, row};
    for (int direction = 0; direction < 9; ++direction) {
        if (const Slot neighbour = slot_at(column + direction % 3 - 1, row + direction / 3 - 1); neighbour != 0) {
            places_[slot].around[direction] = neighbour;
            places_[neighbour].around[8 - direction] = slot;
        }
    }
    return slot;
}

void TilePool::release_if_empty(Slot slot) {
    const Word* words = both(slot);
    // Comparing the words with themselves, one further on, takes them a vector at a time.
    if (!is_used(slot) || words[0] != 0 || !std::equal(words + 1, words + 2 * tile_words_, words)) {
        return;
    }
    const Place place = places_[slot];
    for (int direction = 0; direction < 9; ++direction) {
        places_[place.around[direction]].around[8 - direction] = 0;
    }
    slots_.erase(place.column, place.row);
    free_.push_back(slot);
}

void TilePool::BlockDeleter::operator()(Word* block) const {
    ::operator delete(block, block_alignment);
}

Slot TilePool::free_slot() {
    if (!free_.empty()) {
        const Slot slot = free_.back();
        free_.pop_back();
        return slot;
    }
    const auto slot = static_cast<Slot>(places_.size());
    if (slot >> block_shift_ == blocks_.size()) {
        const std::size_t bytes = (2 * tile_words_ << block_shift_) * sizeof(Word);
        std::unique_ptr<Word, BlockDeleter> block{static_cast<Word*>(::operator new(bytes, block_alignment))};
        blocks_.push_back(std::move(block));
    }
    places_.emplace_back();
    std::fill_n(both(slot), 2 * tile_words_, 0);
    return slot;
}

} // namespace lifebreak
