#include "render/themes.hpp"

#include <array>

namespace lifebreak {

std::span<const Theme> themes() {
    static constexpr auto all = std::to_array<Theme>({
        {"Aurora", {.live = 0xb6ffe6, .dead = 0x080b14, .grid = 0x1c2438, .warm = 0x1fa8c4, .cool = 0x2b2a86}},
        {"Ember", {.live = 0xffeab0, .dead = 0x0e0809, .grid = 0x2e1d1c, .warm = 0xf0662a, .cool = 0x67143f}},
        {"Orchid", {.live = 0xffe3f6, .dead = 0x0c0816, .grid = 0x281e3e, .warm = 0xe545a3, .cool = 0x3c2087}},
        {"Moss", {.live = 0xe2ff9e, .dead = 0x070d0a, .grid = 0x1a2b21, .warm = 0x3fae5a, .cool = 0x0f4547}},
        {"Chalk", {.live = 0xffffff, .dead = 0x000000, .grid = 0x2c2c2c, .warm = 0x8c8c8c, .cool = 0x3a3a3a}},
        {"Paper", {.live = 0x000000, .dead = 0xffffff, .grid = 0xcfd3d8, .warm = 0x7d93b2, .cool = 0xd0dae8}},
    });
    return all;
}

} // namespace lifebreak
