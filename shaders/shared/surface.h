// How the engines that step tiles see past a world's edges. The reference engine does not use it.
//
// Whoever includes this provides, for a `TileScene` of its own:
//     uint word_holding(TileScene scene, int x, int y, uint plane)   for a cell inside the world
//     void wake_tile(TileScene scene, int column, int row)           likewise, counted in tiles
#ifndef SHARED_SURFACE_H
#define SHARED_SURFACE_H

#include "tile_kernels.h"

#ifdef __cplusplus
#define TILE_SCENE auto& // NOLINT(bugprone-macro-parentheses): it stands for a type
#else
#define TILE_SCENE TileScene
#endif

SHARED_BEGIN

SHARED_CONSTANT int endless = 1 << 30;

// The cell that a place stands for, and how the places to its right and below it go on from there.
struct CellImage {
    bool exists;
    int x;
    int y;
    // Whether they go along the cell's column and its row instead, and which way.
    bool transposed;
    bool leftwards;
    bool upwards;
    // For how many places they stay in the same tile, or in no tile.
    int across;
    int down;
};

SHARED_FUNCTION int least(int a, int b) {
    return a < b ? a : b;
}

// How often a coordinate is past the world's far edge, or before its near one. Shaders leave the division of negative
// numbers undefined.
SHARED_FUNCTION int crossings_of(int value, int side) {
    return value < 0 ? -((side - 1 - value) / side) : (value < side ? 0 : value / side);
}

// These take an image over the top or bottom edge, and over the left or right one. A surface with a shift is never read
// from more than one copy away.
SHARED_FUNCTION CellImage over_top_or_bottom(Surface surface, CellImage image) {
    int crossings = surface.top_bottom < join_plain ? 0 : crossings_of(image.y, surface.height);
    image.y -= crossings * surface.height;
    if (surface.top_bottom == join_twisted && (crossings & 1) != 0) {
        image.x = surface.width - 1 - image.x - surface.shift_x;
        image.leftwards = !image.leftwards;
    } else if (surface.top_bottom == join_plain && crossings != 0) {
        image.x += crossings < 0 ? -surface.shift_x : surface.shift_x;
    }
    return image;
}

SHARED_FUNCTION CellImage over_left_or_right(Surface surface, CellImage image) {
    int crossings = surface.left_right < join_plain ? 0 : crossings_of(image.x, surface.width);
    image.x -= crossings * surface.width;
    if (surface.left_right == join_twisted && (crossings & 1) != 0) {
        image.y = surface.height - 1 - image.y - surface.shift_y;
        image.upwards = !image.upwards;
    } else if (surface.left_right == join_plain && crossings != 0) {
        image.y += crossings < 0 ? -surface.shift_y : surface.shift_y;
    }
    return image;
}

// The sphere's copies are turned by quarters about its top-left and bottom-right corners.
SHARED_FUNCTION CellImage onto_sphere(int side, CellImage image) {
    int copy_x = crossings_of(image.x, side);
    int copy_y = crossings_of(image.y, side);
    int x = image.x - copy_x * side;
    int y = image.y - copy_y * side;
    image.upwards = (copy_x & 1) != 0;
    image.leftwards = (copy_y & 1) != 0;
    image.transposed = image.upwards != image.leftwards;
    image.x = image.transposed ? y : x;
    image.y = image.transposed ? x : y;
    image.x = image.leftwards ? side - 1 - image.x : image.x;
    image.y = image.upwards ? side - 1 - image.y : image.y;
    return image;
}

// The cells from `at` to the end of its tile, along an axis that has that join and length.
SHARED_FUNCTION int room_in_tile(Surface surface, int at, bool backwards, uint join, int side) {
    int into = at & ((1 << surface.tile_shift) - 1);
    return backwards ? into + 1 : least((1 << surface.tile_shift) - into, join == join_open ? endless : side - at);
}

SHARED_FUNCTION CellImage image_of(Surface surface, int x, int y) {
    CellImage image = {false, x, y, false, false, false, endless, endless};
    if (surface.top_bottom == join_dead && (y < 0 || y >= surface.height)) {
        image.down = y < 0 ? -y : endless;
        return image;
    }
    if (surface.left_right == join_dead && (x < 0 || x >= surface.width)) {
        image.across = x < 0 ? -x : endless;
        return image;
    }
    // The second crossing may move the cell over the first pair of edges again.
    image = surface.left_right == join_adjacent
                ? onto_sphere(surface.width, image)
                : over_top_or_bottom(surface, over_left_or_right(surface, over_top_or_bottom(surface, image)));
    int along_row = room_in_tile(surface, image.x, image.leftwards, surface.left_right, surface.width);
    int along_column = room_in_tile(surface, image.y, image.upwards, surface.top_bottom, surface.height);
    image.exists = true;
    image.across = image.transposed ? along_column : along_row;
    image.down = image.transposed ? along_row : along_column;
    return image;
}

// One plane of up to 32 cells, at the places from (x, y) to the right.
SHARED_FUNCTION uint load_places(TILE_SCENE scene, Surface surface, int x, int y, int count, uint plane) {
    uint cells = 0U;
    for (int have = 0; have < count;) {
        CellImage image = image_of(surface, x + have, y);
        int run = least(image.across, count - have);
        if (image.exists) {
            run = image.transposed || image.leftwards ? 1 : least(run, 32 - (image.x & 31));
            cells |= (word_holding(scene, image.x, image.y, plane) >> (image.x & 31) & ~0U >> (32 - run)) << have;
        }
        have += run;
    }
    return cells;
}

// Wakes every tile that has a cell within the surface's reach of the box.
SHARED_FUNCTION void wake_near(TILE_SCENE scene, Surface surface, CellBox box) {
    int rows = 0;
    for (int y = box.top - surface.reach; y < box.bottom + surface.reach; y += rows) {
        rows = box.bottom + surface.reach - y;
        for (int x = box.left - surface.reach; x < box.right + surface.reach;) {
            CellImage image = image_of(surface, x, y);
            if (image.exists) {
                wake_tile(scene, image.x >> surface.tile_shift, image.y >> surface.tile_shift);
            }
            rows = least(rows, image.down);
            x += least(image.across, box.right + surface.reach - x);
        }
    }
}

// The part of the tile at that corner which lies inside the world.
SHARED_FUNCTION CellBox tile_box(Surface surface, int x, int y) {
    int side = 1 << surface.tile_shift;
    CellBox box = {x, y, surface.left_right == join_open ? x + side : least(x + side, surface.width),
                   surface.top_bottom == join_open ? y + side : least(y + side, surface.height)};
    return box;
}

// Whether no edge comes within `margin` of the tile at that corner.
SHARED_FUNCTION bool is_inland(Surface surface, int x, int y, int margin) {
    int far = (1 << surface.tile_shift) + margin;
    return (surface.left_right == join_open || (x >= margin && x + far <= surface.width)) &&
           (surface.top_bottom == join_open || (y >= margin && y + far <= surface.height));
}

SHARED_END

#endif
