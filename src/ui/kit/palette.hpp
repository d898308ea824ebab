#pragma once

#include "render/themes.hpp"

#include <imgui.h>

// Every colour of the window, except those of cells, which the user picks.
namespace lifebreak::palette {

constexpr Rgb background_rgb = 0x12151e;
constexpr ImU32 background = packed_colour(background_rgb);
/// The background of dialogs, tooltips and whatever floats over the world.
constexpr ImU32 card = packed_colour(0x1a1e2a);
/// The background of text fields and charts.
constexpr ImU32 well = packed_colour(0x0b0d14);
constexpr ImU32 control = packed_colour(0x242a3a);
constexpr ImU32 hovered = packed_colour(0x30384d);
constexpr ImU32 line = packed_colour(0x2a3042);

constexpr ImU32 text = packed_colour(0xe8ecf4);
constexpr ImU32 muted = packed_colour(0x939db3);
constexpr ImU32 disabled = packed_colour(0x555e73);
constexpr ImU32 on_accent = packed_colour(0x06231c);

constexpr ImU32 accent = packed_colour(0x5eead4);
constexpr ImU32 blue = packed_colour(0x7aa8ff);
constexpr ImU32 amber = packed_colour(0xffc266);
constexpr ImU32 violet = packed_colour(0xc39bff);
constexpr ImU32 danger = packed_colour(0xff8593);

constexpr ImU32 with_alpha(ImU32 colour, float alpha) {
    return (colour & 0xffffff) | static_cast<ImU32>(255 * alpha) << 24;
}

} // namespace lifebreak::palette
