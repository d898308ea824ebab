#pragma once

#include "shared/tile_kernels.h"
#include "world/grid.hpp"

#include <optional>
#include <vector>

namespace lifebreak {

/// The host's copy of the hash table in shaders/tiles.glsl. A tile is named by its column and row.
class TileKeys {
public:
    explicit TileKeys(Word slots) : keys_(slots) {}

    [[nodiscard]] Word slots() const { return static_cast<Word>(keys_.size()); }
    [[nodiscard]] std::span<std::byte> bytes() { return std::as_writable_bytes(std::span{keys_}); }

    [[nodiscard]] std::optional<Point> tile_in(Word slot) const {
        const Key key = keys_[slot];
        return key.column == shared::no_key
                   ? std::nullopt
                   : std::optional{Point{static_cast<int>(key.column), static_cast<int>(key.row)}};
    }

    /// The tile's slot, or else the free one that it would take. Empty if there is neither.
    [[nodiscard]] std::optional<Word> place_for(Point tile) const {
        Word slot = shared::first_probe(static_cast<Word>(tile.x), static_cast<Word>(tile.y), slots());
        for (Word probe = 0; probe < shared::most_probes; ++probe, slot = (slot + 1) % slots()) {
            if (tile_in(slot).value_or(tile) == tile) {
                return slot;
            }
        }
        return std::nullopt;
    }

    void set(Word slot, Point tile) { keys_[slot] = {static_cast<Word>(tile.x), static_cast<Word>(tile.y)}; }

private:
    struct Key {
        Word column = shared::no_key;
        Word row = shared::no_key;
    };

    std::vector<Key> keys_;
};

} // namespace lifebreak
