// Finding, adding and waking the tiles of a world. docs/skipping.md tells how they are stepped.
//
// UNBOUNDED: the tiles are kept in a hash table. Otherwise they are parts of the world's own grid.

#include "grid.glsl"
#include "shared/tile_kernels.h"
#define ARGUMENTS TileArguments
#include "kernel.glsl"

layout(local_size_x = tile_group_size) in;

// Read where it is needed, since Intel's devices would hold a copy in each lane's registers.
#define setup args.tiles.setup
GridAddress to = GridAddress(args.to, args.from.width, args.from.height, args.from.words_per_row, args.from.band_shift,
                             args.from.planes, 0u);

uint invocation_number() {
    return group_number() * tile_group_size + gl_LocalInvocationIndex;
}

// The length of this pass's list, or of the next one's.
#define LIST_LENGTH(ahead) setup.counters.at[first_list_counter + args.pass + ahead]

#if UNBOUNDED

uint probe_after(uint slot) {
    return slot + 1u == setup.slots ? 0u : slot + 1u;
}

// A tile that is being added meanwhile may be missed, but that one is as empty as a missing one.
uint find_slot(ivec2 tile) {
    uint slot = first_probe(tile.x, tile.y, setup.slots);
    for (uint probe = 0u; probe < most_probes && setup.keys.at[2u * slot] != no_key; ++probe) {
        if (setup.keys.at[2u * slot] == tile.x && setup.keys.at[2u * slot + 1u] == tile.y) {
            return slot;
        }
        slot = probe_after(slot);
    }
    return setup.slots;
}

// What that half of a key held before. If that was nothing, it now holds `value`.
uint settle_key(uint index, uint value) {
    uint known = setup.keys.at[index];
    return known != no_key ? known : atomicCompSwap(setup.keys.at[index], no_key, value);
}

// Not every device has 64-bit atomics, so a slot goes first to a column and then to one of its rows. Nobody waits.
uint claim_slot(ivec2 tile) {
    CellBox allowed = setup.claimable;
    bool is_allowed =
        tile.x >= allowed.left && tile.x < allowed.right && tile.y >= allowed.top && tile.y < allowed.bottom;
    uint slot = first_probe(tile.x, tile.y, setup.slots);
    for (uint probe = 0u; probe < most_probes && is_allowed; ++probe) {
        uint column = settle_key(2u * slot, tile.x);
        if (column == no_key || column == tile.x) {
            uint row = settle_key(2u * slot + 1u, tile.y);
            if (row == no_key && atomicAdd(setup.counters.at[claimed_counter], 1u) >= setup.most_claimed) {
                atomicOr(LIST_LENGTH(1u), list_incomplete);
            }
            if (row == no_key || row == tile.y) {
                return slot;
            }
        }
        slot = probe_after(slot);
    }
    atomicOr(LIST_LENGTH(1u), list_incomplete);
    atomicOr(setup.counters.at[past_extent_counter], is_allowed ? 0u : 1u);
    return setup.slots;
}

ivec2 tile_in(uint slot) {
    return ivec2(setup.keys.at[2u * slot], setup.keys.at[2u * slot + 1u]);
}

// The column of words and the row at which a tile starts in the grids.
uvec2 start_of(ivec2 tile, uint slot) {
    return uvec2(0u, slot << setup.surface.tile_shift);
}

#else

uint tiles_across = (setup.surface.width - 1 >> setup.surface.tile_shift) + 1;

uint find_slot(ivec2 tile) {
    return tile.y * tiles_across + tile.x;
}

#define claim_slot find_slot

ivec2 tile_in(uint slot) {
    return ivec2(slot % tiles_across, slot / tiles_across);
}

uvec2 start_of(ivec2 tile, uint slot) {
    return uvec2(tile.x << setup.surface.tile_shift - 5, tile.y << setup.surface.tile_shift);
}

#endif

void put_on_list(uint slot, uint ahead) {
    uint list = args.list ^ ahead;
    uint flag = 1u << list;
    if ((setup.flags.at[slot] & flag) == 0u && (atomicOr(setup.flags.at[slot], flag) & flag) == 0u) {
        Words entries = list == 0u ? setup.list_0 : setup.list_1;
        entries.at[atomicAdd(LIST_LENGTH(ahead), 1u) & ~list_incomplete] = slot;
    }
}

// Whether this pass's list has that entry. A list that is too long or incomplete has none, which stops later passes.
bool is_listed(uint entry) {
    return entry < LIST_LENGTH(0u) && LIST_LENGTH(0u) <= args.most_awake;
}

uint listed_slot(uint entry) {
    return (args.list == 0u ? setup.list_0 : setup.list_1).at[entry];
}

void take_off_list(uint slot) {
    atomicAnd(setup.flags.at[slot], ~(1u << args.list));
}

// For shared/surface.h.
struct TileScene {
    // What is changed from outside has to be stepped in two passes before it can be seen to rest.
    bool wakes_twice;
};

ivec2 tile_last_read = ivec2(no_key);
uvec2 start_last_read;

uint word_holding(TileScene scene, int x, int y, uint plane) {
    ivec2 tile = ivec2(x, y) >> setup.surface.tile_shift;
    if (tile != tile_last_read) {
        tile_last_read = tile;
        start_last_read = start_of(tile, find_slot(tile));
    }
    int within = (1 << setup.surface.tile_shift) - 1;
    return load_word(args.from, row_of(args.from, start_last_read.y + (y & within)), plane,
                     start_last_read.x + ((x & within) >> 5));
}

void wake_tile(TileScene scene, int column, int row) {
    uint slot = claim_slot(ivec2(column, row));
    if (slot != setup.slots) {
        put_on_list(slot, 1u);
        if (scene.wakes_twice) {
            put_on_list(slot, 0u);
        }
    }
}

#include "shared/surface.h"

CellBox box_of(ivec2 tile) {
    return tile_box(setup.surface, tile.x << setup.surface.tile_shift, tile.y << setup.surface.tile_shift);
}

// The cells that have changed in a block of 32x32.
struct Changes {
    uint columns;
    uint rows;
};

void note_changes(inout Changes changes, int row, uint columns) {
    changes.columns |= columns;
    changes.rows |= min(columns, 1u) << row;
}

void wake_for(Changes changes, int left, int top, bool twice) {
    if (changes.columns != 0u) {
        wake_near(TileScene(twice), setup.surface,
                  CellBox(left + findLSB(changes.columns), top + findLSB(changes.rows),
                          left + findMSB(changes.columns) + 1, top + findMSB(changes.rows) + 1));
    }
}
