#pragma once

#include "ui/explorer/workbench.hpp"

namespace lifebreak {

/// A swatch for each of the rule's states, which a click gives to the brush. With few states, each has its name
/// beside it. It takes `width` pixels of the current region, and no more than `height` if it can help it.
void draw_state_palette(Kit& ui, const Workbench& bench, float width, float height);

} // namespace lifebreak
