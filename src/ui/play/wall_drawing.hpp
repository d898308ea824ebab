#pragma once

#include "ui/match/field_look.hpp"

// The parts of the field that both a match and the level editor draw.
namespace lifebreak {

struct WallEffects {
    bool frozen = false;
    /// A rule file's other states are bright dots, instead of faint bricks.
    bool vivid_states = false;
    /// Cells that were solid here are drawn fading away, at this strength.
    const Grid* earlier = nullptr;
    float afterglow = 0;
    /// The cells that chains have cost, which are drawn as ghosts.
    const Grid* victims = nullptr;
};

void draw_borders(const Court& court, const FieldColours& colours, const FieldPlace& place);
/// Shows where the wall's cells can be.
void draw_empty_wall(const Court& court, const FieldColours& colours, const FieldPlace& place);
void draw_wall(const Court& court, const Grid& cells, const Rule& rule, const FieldColours& colours,
               const FieldPlace& place, const WallEffects& effects);

} // namespace lifebreak
