#include "render/shading.hpp"

#include "drawing/colours.hpp"
#include "shared/cell_shading.h"

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

std::vector<Rgb> fading_colours(int states, const CellColours& theme) {
    std::vector<Rgb> colours{theme.dead, theme.live};
    for (int state = 2; state < states; ++state) {
        const double heat = shared::dying_heat(state, states);
        colours.push_back(heat < 0.5 ? mixed_colour(theme.dead, theme.cool, 2 * heat)
                                     : mixed_colour(theme.cool, theme.warm, 2 * heat - 1));
    }
    return colours;
}

} // namespace

Shading shading_for(const Rule& rule, const CellColours& theme, float trails) {
    Shading shading{theme, trails};
    if (rule.palette().empty()) {
        return shading;
    }
    // A rule's colours are chosen for a dark ground, unless it names its own.
    const Rgb ground = contrast(theme.dead, 0) < 0.25 ? theme.dead : themes().front().colours.dead;
    for (const StateLook& look : rule.palette()) {
        const StateColour colour = look.colour.value_or(StateColour{});
        shading.palette.push_back(look.colour ? Rgb{colour[0]} << 16 | Rgb{colour[1]} << 8 | colour[2] : ground);
    }
    if (const Rgb dead = shading.palette.front(); dead != theme.dead) {
        shading.colours.dead = dead;
        shading.colours.grid = mixed_colour(dead, contrast(dead, 0) < 0.5 ? 0xffffff : 0, 0.12);
    }
    return shading;
}

std::vector<Rgb> state_colours(const Rule& rule, const CellColours& theme) {
    const Shading shading = shading_for(rule, theme);
    return shading.palette.empty() ? fading_colours(rule.states(), theme) : shading.palette;
}

std::string state_name(const Rule& rule, int state) {
    if (!rule.palette().empty()) {
        return rule.palette()[state].name;
    }
    return state == 0 ? "dead" : state == 1 ? "alive" : "dying";
}

double contrast(Rgb one, Rgb other) {
    const auto gap = [&](int shift) {
        return std::abs(static_cast<double>(one >> shift & 0xff) - (other >> shift & 0xff)) / 255;
    };
    return 0.3 * gap(16) + 0.55 * gap(8) + 0.15 * gap(0);
}

} // namespace lifebreak
