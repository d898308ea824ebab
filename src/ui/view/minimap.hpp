#pragma once

#include "render/live_cells.hpp"
#include "ui/kit/kit.hpp"
#include "ui/view/viewport.hpp"

namespace lifebreak {

/// A small picture of the whole world, or of an unbounded world's whole pattern, with the view's outline on it.
class Minimap {
public:
    explicit Minimap(const vulkan::Device& device) : picture_{device, frame_word_budget(device) / 4} {}

    /// Floats over the view's corner, unless the view shows it all. `pattern` is the box round the live cells. Returns
    /// the place that the user points the view at.
    std::optional<Place> draw(Kit& ui, const Viewport& view, LiveCells& cells, const Shading& shading, Rect pattern);

private:
    void paint(Kit& ui, LiveCells& cells, const Framing& framing, const Shading& shading);

    Picture picture_;
    Stopwatch since_paint_;
    /// A drag goes on even when it brings everything into view.
    bool dragged_ = false;
};

} // namespace lifebreak
