#pragma once

#include "render/campaign_looks.hpp"
#include "ui/match/field_look.hpp"

namespace lifebreak {

/// The scenery behind a campaign's wall, `seconds` into the match. It is faint, so that nothing passes for a cell.
void draw_backdrop(const WorldLook& look, float seconds, const FieldPlace& place);

} // namespace lifebreak
