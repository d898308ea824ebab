#version 460
// Everything that is done to tiles except stepping them. JOB is one of the TILE_JOB numbers.
//
// A rule with no circuit is stepped on a sheet: a grid of patches, one below the other, each a tile with its margin.

#include "tiles.glsl"

int side = 1 << setup.surface.tile_shift;

#if JOB == TILE_JOB_WAKE_BOXES

void main() {
    if (invocation_number() < args.count) {
        wake_near(TileScene(true), setup.surface, CellBoxes(args.items).at[invocation_number()]);
    }
}

#elif JOB == TILE_JOB_WAKE_OCCUPIED

// For a block of 32x32 cells of a bounded world. It also empties the other grid.
void main() {
    uint column = invocation_number() % args.from.words_per_row;
    uint top = invocation_number() / args.from.words_per_row * 32u;
    Changes occupied = Changes(0u, 0u);
    for (uint y = top; y < min(top + 32u, args.from.height); ++y) {
        uint cells = args.blindly != 0u ? bits_before(column, args.from.width) : 0u;
        for (uint plane = 0u; plane < args.from.planes; ++plane) {
            cells |= load_word(args.from, row_of(args.from, y), plane, column);
            store_word(to, row_of(to, y), plane, column, 0u);
        }
        note_changes(occupied, int(y - top), cells);
    }
    wake_for(occupied, int(32u * column), int(top), true);
}

#elif JOB == TILE_JOB_GATHER

// For a word of the sheet.
void main() {
    // A patch is square.
    uint patch_side = args.sheet.width;
    uint column = invocation_number() % args.sheet.words_per_row;
    uint y = invocation_number() / args.sheet.words_per_row;
    if (y >= args.sheet.height || !is_listed(args.first + y / patch_side)) {
        return;
    }
    CellBox box = box_of(tile_in(listed_slot(args.first + y / patch_side)));
    int margin = (int(patch_side) - side) / 2;
    ivec2 place = ivec2(box.left, box.top) + ivec2(32u * column, y % patch_side) - margin;
    int count = place.y < box.bottom + margin ? clamp(box.right + margin - place.x, 0, 32) : 0;
    for (uint plane = 0u; plane < args.from.planes; ++plane) {
        uint cells = load_places(TileScene(false), setup.surface, place.x, place.y, count, plane);
        store_word(args.sheet, row_of(args.sheet, y), plane, column,
                   cells ^ bit_as_mask(args.inverted, 0u) & bits_before(0u, count));
    }
}

#elif JOB == TILE_JOB_SCATTER

// For a block of 32x32 cells of a tile, which it copies from the stepped sheet into the other grid.
void main() {
    uint blocks_across = side / 32;
    uint on_sheet = invocation_number() / (blocks_across * blocks_across);
    if (on_sheet >= args.count || !is_listed(args.first + on_sheet)) {
        return;
    }
    uint slot = listed_slot(args.first + on_sheet);
    ivec2 tile = tile_in(slot);
    ivec2 block = ivec2(invocation_number() % blocks_across, invocation_number() / blocks_across % blocks_across);
    if (block == ivec2(0)) {
        take_off_list(slot);
        if (args.blindly != 0u) {
            put_on_list(slot, 1u);
        }
    }
    CellBox box = box_of(tile);
    uint inside = bits_before(block.x, box.right - box.left);
    int rows = inside != 0u ? min(box.bottom - box.top - 32 * block.y, 32) : 0;
    uvec2 start = start_of(tile, slot) + uvec2(block.x, 32 * block.y);
    uint margin = (args.sheet.width - side) / 2u;
    Changes changes = Changes(0u, 0u);
    for (int y = 0; y < rows; ++y) {
        Row stepped = row_of(args.sheet, on_sheet * args.sheet.width + margin + 32 * block.y + y);
        Row other = row_of(to, start.y + y);
        for (uint plane = 0u; plane < to.planes; ++plane) {
            uint cells = load_around(args.sheet, stepped, plane, margin + 32 * block.x);
            cells = (cells ^ bit_as_mask(args.inverted, 1u)) & inside;
            note_changes(changes, y, args.blindly != 0u ? 0u : cells ^ load_word(to, other, plane, start.x));
            store_word(to, other, plane, start.x, cells);
        }
    }
    wake_for(changes, box.left + 32 * block.x, box.top + 32 * block.y, false);
}

#else

// For a word of a sheet of bare tiles, which it copies out of their slots or into them.
void main() {
    uint column = invocation_number() % args.sheet.words_per_row;
    uint y = invocation_number() / args.sheet.words_per_row;
    if (y / side >= args.count) {
        return;
    }
    Row in_slot = row_of(args.from, args.items.at[y / side] * side + y % side);
    Row on_sheet = row_of(args.sheet, y);
    for (uint plane = 0u; plane < args.from.planes; ++plane) {
#if JOB == TILE_JOB_EXPORT
        store_word(args.sheet, on_sheet, plane, column, load_word(args.from, in_slot, plane, column));
#else
        store_word(args.from, in_slot, plane, column, load_word(args.sheet, on_sheet, plane, column));
#endif
    }
}

#endif
