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
        colours.push_back(glow_colour(theme, shared::dying_heat(state, states)));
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

Rgb glow_colour(const CellColours& theme, double heat) {
    return heat < 0.5 ? mixed_colour(theme.dead, theme.cool, 2 * heat)
                      : mixed_colour(theme.cool, theme.warm, 2 * heat - 1);
}

std::uint32_t weight_in_a_mean(Rgb colour, Rgb dead) {
    return 8 + static_cast<std::uint32_t>(247 * std::pow(contrast(colour, dead), 2));
}

double trail_kept_after(std::uint64_t generations) {
    constexpr double kept_each_generation = 0.9;
    // At speed, a trail is made of the frames that were seen, and should last several of them.
    constexpr std::uint64_t most_generations = 2;
    return std::pow(kept_each_generation, std::min(generations, most_generations));
}

float trail_strength(double cell_size) {
    return static_cast<float>(std::clamp(1.2 - cell_size / 20, 0.35, 0.9));
}

double grid_strength(double cell_size) {
    return std::clamp((cell_size - 5) / 7, 0.0, 1.0);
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
