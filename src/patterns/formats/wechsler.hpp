#pragma once

#include <string_view>

// The extended Wechsler format cuts a pattern into strips, and writes a digit for each column of a strip.
namespace lifebreak {

constexpr int wechsler_strip_height = 5;
/// The first 32 are columns, with the top cell as the lowest bit. After a y, any of the 36 counts empty columns.
constexpr std::string_view wechsler_digits = "0123456789abcdefghijklmnopqrstuvwxyz";
/// The empty columns that y0 stands for. Fewer are 0, w and x.
constexpr int wechsler_least_long_gap = 4;

} // namespace lifebreak
