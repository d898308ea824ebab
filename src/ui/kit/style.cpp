#include "ui/kit/kit.hpp"

namespace lifebreak {
namespace {

void set_colours(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> parts, ImU32 colour) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
        }
    };
    using namespace palette;
    set({ImGuiCol_Text}, text);
    set({ImGuiCol_TextDisabled}, disabled);
    set({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, card);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong}, line);
    set({ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, well);
    set({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TableHeaderBg}, control);
    set({ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}, hovered);
    set({ImGuiCol_ScrollbarBg}, 0);
    set({ImGuiCol_ScrollbarGrab}, hovered);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, disabled);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, accent);
    set({ImGuiCol_TextSelectedBg}, with_alpha(accent, 0.3F));
    set({ImGuiCol_ModalWindowDimBg}, with_alpha(well, 0.6F));
}

} // namespace

float Kit::font_size(Font font) const {
    constexpr auto sizes = std::to_array<float>({16, 14, 16, 22, 56});
    return ImFloor(px(sizes.at(static_cast<std::size_t>(font))));
}

void Kit::set_scale(float scale) {
    scale_ = scale;
    glyphs_.start_atlas();
    for (const Font font : {Font::body, Font::small, Font::strong, Font::title, Font::huge}) {
        fonts_.at(static_cast<std::size_t>(font)) = glyphs_.add_font(
            font >= Font::strong ? FontWeight::bold : FontWeight::regular, font_size(font), font == Font::huge);
    }

    ImGuiStyle& style = ImGui::GetStyle();
#if IMGUI_VERSION_NUM >= 19200
    style.FontSizeBase = font_size(Font::body);
#endif
    style.WindowPadding = px(12, 10);
    style.FramePadding = {px(10), (px(30) - px(16)) / 2};
    style.ItemSpacing = px(6, 6);
    style.ItemInnerSpacing = px(6, 6);
    style.WindowMinSize = {1, 1};
    style.WindowRounding = style.PopupRounding = px(10);
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = px(6);
    style.WindowBorderSize = style.PopupBorderSize = 1;
    style.ScrollbarSize = px(10);
    set_colours(style);
}

} // namespace lifebreak
