#pragma once

#include "ui/explorer/workbench.hpp"

namespace lifebreak {

/// The space that Golly's spelling names. An open side keeps the length that it has in `present`, as its frame.
[[nodiscard]] Space space_for(const Topology& topology, const Space& present);

/// Moves the world to that space, and then turns the view to its new edges.
void reshape_world(const Workbench& bench, const Space& space, const std::optional<Rule>& rule = {});

/// The World page's list of surfaces, and its fields for the size and for Golly's spelling.
class SurfaceControls {
public:
    void draw(Kit& ui, const Workbench& bench);

private:
    std::optional<Space> shown_;
    std::string size_text_;
    std::string spelling_;
};

/// A field with a button beside it. Returns whether either was used.
bool field_with_button(Kit& ui, std::string_view name, std::string& text, std::string_view hint, std::string_view verb,
                       std::string_view tip);

} // namespace lifebreak
