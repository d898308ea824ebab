#pragma once

#include "ui/kit/box.hpp"

#include <string_view>

namespace lifebreak {

/// Strokes on a 16x16 square, separated by semicolons. Each is a letter and numbers: `l` a line through points,
/// `p` a closed one, `f` a filled convex shape (clockwise), `o` a circle and `d` a disc (x y radius), and `a` an arc
/// (x y radius, then from and to in degrees).
using Icon = std::string_view;

void draw_icon(ImDrawList& list, Icon icon, const Box& square, ImU32 colour);

namespace icons {

constexpr Icon glider = "d 8 2.6 2.3; d 13.4 8 2.3; d 2.6 13.4 2.3; d 8 13.4 2.3; d 13.4 13.4 2.3";
constexpr Icon run = "f 4 2.5 13.5 8 4 13.5";
constexpr Icon pause = "f 3.5 3 6.5 3 6.5 13 3.5 13; f 9.5 3 12.5 3 12.5 13 9.5 13";
constexpr Icon step = "f 3 3 10.5 8 3 13; l 12.5 3 12.5 13";
constexpr Icon leap = "f 1 3.5 7 8 1 12.5; f 7 3.5 13 8 7 12.5; l 14 3.5 14 12.5";
constexpr Icon reset = "a 8 8 5.5 -140 160; l 3 1.5 3.2 5 6.7 5";
constexpr Icon undo = "l 5.5 3 2.5 6 5.5 9; l 2.5 6 10 6; a 10 9.5 3.5 -90 90; l 10 13 6.5 13";
constexpr Icon redo = "l 10.5 3 13.5 6 10.5 9; l 13.5 6 6 6; a 6 9.5 3.5 90 270; l 6 13 9.5 13";
constexpr Icon open = "p 1.5 3 6 3 7.5 5 14.5 5 14.5 13 1.5 13";
constexpr Icon save = "l 8 2 8 10; l 4.5 6.5 8 10 11.5 6.5; l 2.5 10.5 2.5 13.5 13.5 13.5 13.5 10.5";
constexpr Icon file = "p 3.5 1.5 9.5 1.5 12.5 4.5 12.5 14.5 3.5 14.5";
constexpr Icon camera = "p 1.5 4.5 4.5 4.5 6 2.5 10 2.5 11.5 4.5 14.5 4.5 14.5 13 1.5 13; o 8 8.5 2.3";
constexpr Icon help = "o 8 8 6.8; a 8 6.3 2 180 440; l 8.2 8.2 8 9.5; d 8 11.6 0.9";
constexpr Icon panel = "p 1.5 2.5 14.5 2.5 14.5 13.5 1.5 13.5; l 10 2.5 10 13.5";
constexpr Icon move = "l 8 1.5 8 14.5; l 1.5 8 14.5 8; l 6 3.5 8 1.5 10 3.5; l 6 12.5 8 14.5 10 12.5;"
                      "l 3.5 6 1.5 8 3.5 10; l 12.5 6 14.5 8 12.5 10";
constexpr Icon draw = "p 2 14 2.8 10.5 11.3 2 14 4.7 5.5 13.2; l 9.3 4 12 6.7";
constexpr Icon erase = "p 1.8 10 9.3 2.5 14.2 7.4 8.1 13.5 5.3 13.5; l 5 6.8 9.9 11.7; l 8 13.5 14 13.5";
constexpr Icon select = "l 2 5 2 2 5 2; l 11 2 14 2 14 5; l 14 11 14 14 11 14; l 5 14 2 14 2 11;"
                        "l 7 2 9 2; l 7 14 9 14; l 2 7 2 9; l 14 7 14 9";
constexpr Icon line = "l 3.5 12.5 12.5 3.5; d 3 13 1.7; d 13 3 1.7";
constexpr Icon rectangle = "p 2 3.5 14 3.5 14 12.5 2 12.5";
constexpr Icon bucket = "p 7 2 12.5 7.5 7 13 1.5 7.5; f 2 8 12 8 7 13; d 13.6 12.4 1.6";
constexpr Icon pipette = "p 2 14 2.6 11.4 8.5 5.5 10.5 7.5 4.6 13.4; l 7.5 4.5 11.5 8.5; d 12 4 2.4";
constexpr Icon stamp = "p 2.5 9.5 6.5 9.5 6.5 6 9.5 6 9.5 9.5 13.5 9.5 13.5 12 2.5 12; o 8 4 2.3; l 2.5 14.3 13.5 14.3";
constexpr Icon plus = "l 8 3 8 13; l 3 8 13 8";
constexpr Icon minus = "l 3 8 13 8";
constexpr Icon fit = "l 2 6 2 2 6 2; l 10 2 14 2 14 6; l 14 10 14 14 10 14; l 6 14 2 14 2 10; d 8 8 2";
constexpr Icon follow = "o 8 8 4.6; d 8 8 1.6; l 8 1 8 3.4; l 8 12.6 8 15; l 1 8 3.4 8; l 12.6 8 15 8";
constexpr Icon bolt = "p 9.5 1.5 3.5 9 7.5 9 6.5 14.5 12.5 7 8.5 7";
constexpr Icon cut = "o 4.2 12 2.2; o 11.8 12 2.2; l 5.5 10.2 12 1.8; l 10.5 10.2 4 1.8";
constexpr Icon copy = "p 5.5 5.5 14 5.5 14 14 5.5 14; l 2.5 10.5 2 10.5 2 2 10.5 2 10.5 2.5";
constexpr Icon paste = "l 5.5 3 3 3 3 14.5 13 14.5 13 3 10.5 3; p 5.5 1.5 10.5 1.5 10.5 4.5 5.5 4.5";
constexpr Icon rotate = "a 8 8 5.5 20 320; l 13 1.5 12.8 5 9.3 5";
constexpr Icon rotate_back = reset;
constexpr Icon flip_across = "p 1.5 12.5 6 3.5 6 12.5; f 10 3 15 13 10 13";
constexpr Icon flip_over = "p 3.5 6 12.5 1.5 12.5 6; f 3 10 13 10 13 15";
constexpr Icon trash = "l 2.5 4 13.5 4; l 6 4 6 2 10 2 10 4; l 4 4 4.7 14 11.3 14 12 4";
constexpr Icon dice = "p 2 2 14 2 14 14 2 14; d 5.3 5.3 1.2; d 8 8 1.2; d 10.7 10.7 1.2";
constexpr Icon spark = "p 8 1.5 9.7 6.3 14.5 8 9.7 9.7 8 14.5 6.3 9.7 1.5 8 6.3 6.3";
constexpr Icon close = "l 4 4 12 12; l 12 4 4 12";
constexpr Icon check = "l 3 8.5 6.5 12 13 4.5";
constexpr Icon warning = "p 8 2 14.8 13.8 1.2 13.8; l 8 6.2 8 9.8; d 8 11.7 0.9";
constexpr Icon down = "l 4 6 8 10 12 6";
constexpr Icon up = "l 8 13.5 8 3; l 3.5 7.5 8 3 12.5 7.5";
constexpr Icon globe = "o 8 8 6.3; p 10.8 5.2 9.3 9.3 5.2 10.8 6.7 6.7";
constexpr Icon gamepad =
    "p 3 4 13 4 15 12.5 12 12.5 10.5 10.5 5.5 10.5 4 12.5 1 12.5; l 4 7.2 7 7.2; l 5.5 5.7 5.5 8.7;"
    "d 10.8 7.2 1.1";
constexpr Icon trophy =
    "p 4.5 2 11.5 2 11 7.5 8 10 5 7.5; l 4.5 3.5 2 3.5 2.5 6 5 7.3; l 11.5 3.5 14 3.5 13.5 6 11 7.3;"
    "l 8 10 8 14; l 5 14 11 14";
constexpr Icon gallery = "p 2 2 7 2 7 7 2 7; p 9.5 2 14.5 2 14.5 7 9.5 7; p 2 9.5 7 9.5 7 14.5 2 14.5; "
                         "p 9.5 9.5 14.5 9.5 14.5 14.5 9.5 14.5";
constexpr Icon sound = "p 1.5 6 4.5 6 8.5 2.5 8.5 13.5 4.5 10 1.5 10; a 8.5 8 3 -45 45; a 8.5 8 6 -45 45";
constexpr Icon muted = "p 1.5 6 4.5 6 8.5 2.5 8.5 13.5 4.5 10 1.5 10; l 11 6 15 10; l 15 6 11 10";
constexpr Icon record = "o 8 8 6.3; d 8 8 3.2";
constexpr Icon gauge = "a 8 9.5 6.5 150 390; l 8 10 11 6; d 8 10 1.5";

} // namespace icons

} // namespace lifebreak
