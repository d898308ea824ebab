#pragma once

#include "render/field_colours.hpp"

#include <array>

namespace lifebreak {

enum class Backdrop { embers, leaves, bubbles, hills, honeycomb };

/// How one world of the campaign looks.
struct WorldLook {
    std::string_view name;
    Backdrop backdrop;
    Rgb field;
    Rgb border;
    /// From the wall's top to its bottom.
    std::array<Rgb, 3> bricks;
    /// The colour of the backdrop's shapes.
    Rgb scenery;
};

inline constexpr auto world_looks = std::to_array<WorldLook>({
    {"Fuseworks", Backdrop::embers, 0x140c0a, 0x40291f, {0xffd9a0, 0xe8b27a, 0xc98d5e}, 0xff7a30},
    {"Hanging Garden", Backdrop::leaves, 0x07130e, 0x1f3d2c, {0x3fae72, 0x7fdc7a, 0xd4f27e}, 0x4fbf7a},
    {"The Reef", Backdrop::bubbles, 0x06121f, 0x173c5a, {0xffb37a, 0xff7f78, 0xf06aa8}, 0x4fb8ff},
    {"Conway's Meadow", Backdrop::hills, 0x0d0f26, 0x2f3468, {0xfff3b8, 0xbfe3ff, 0x9fb4ff}, 0x7f8cff},
    {"Bosco's Hive", Backdrop::honeycomb, 0x150a1a, 0x4a2a52, {0xffe066, 0xffb52e, 0xff8a3d}, 0xd98cff},
});

/// Null for a name that no world has.
[[nodiscard]] inline const WorldLook* look_of_world(std::string_view name) {
    const auto* found = std::ranges::find(world_looks, name, &WorldLook::name);
    return found == world_looks.end() ? nullptr : found;
}

/// The ball and the paddle keep their colours.
[[nodiscard]] inline FieldColours colours_in_world(std::string_view name, FieldColours colours) {
    if (const WorldLook* look = look_of_world(name)) {
        colours.field = look->field;
        colours.border = look->border;
        colours.top_bricks = look->bricks[0];
        colours.middle_bricks = look->bricks[1];
        colours.bottom_bricks = look->bricks[2];
    }
    return colours;
}

} // namespace lifebreak
