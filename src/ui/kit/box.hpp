#pragma once

#include <imgui.h>
// For ImRect, and arithmetic on ImVec2.
#include <imgui_internal.h>

#include <algorithm>

// Layout is cutting strips off a rectangle of pixels. A strip is never larger than what is left.
namespace lifebreak {

using Box = ImRect;

inline Box cut_top(Box& from, float height) {
    const float top = from.Min.y;
    from.Min.y = std::min(top + height, from.Max.y);
    return {from.Min.x, top, from.Max.x, from.Min.y};
}

inline Box cut_bottom(Box& from, float height) {
    const float bottom = from.Max.y;
    from.Max.y = std::max(bottom - height, from.Min.y);
    return {from.Min.x, from.Max.y, from.Max.x, bottom};
}

inline Box cut_left(Box& from, float width) {
    const float left = from.Min.x;
    from.Min.x = std::min(left + width, from.Max.x);
    return {left, from.Min.y, from.Min.x, from.Max.y};
}

inline Box cut_right(Box& from, float width) {
    const float right = from.Max.x;
    from.Max.x = std::max(right - width, from.Min.x);
    return {from.Max.x, from.Min.y, right, from.Max.y};
}

inline Box inset(Box box, float margin) {
    box.Expand(-margin);
    return box;
}

/// A box of that size inside `within`; `anchor` runs from (0, 0) for the top left to (1, 1) for the bottom right.
inline Box placed_in(const Box& within, ImVec2 size, ImVec2 anchor = {0.5F, 0.5F}) {
    const ImVec2 corner = ImFloor(within.Min + (within.GetSize() - size) * anchor);
    return {corner, corner + size};
}

/// The widget that was added last.
inline Box last_item() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

} // namespace lifebreak
