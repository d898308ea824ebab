#include "ui/app/notices.hpp"

namespace lifebreak {

void Notices::add(std::string_view text, NoticeKind kind) {
    constexpr std::size_t most_shown = 3;
    std::string sentence = as_sentence(text);
    std::erase_if(notices_, [&](const Notice& old) { return old.text == sentence || old.kind == NoticeKind::success; });
    if (notices_.size() == most_shown) {
        notices_.erase(notices_.begin());
    }
    notices_.push_back({std::move(sentence), kind});
}

void Notices::draw(Kit& ui, const Box& view) {
    const auto seconds_left = [](const Notice& notice) {
        return (notice.kind == NoticeKind::success ? 4 : 12) - notice.age.seconds();
    };
    std::erase_if(notices_, [&](const Notice& notice) { return seconds_left(notice) <= 0; });
    if (notices_.empty()) {
        return;
    }
    ui.fact("notice", notices_.back().text);
    const float most_width = std::clamp(view.GetWidth() - ui.px(56), ui.px(60), ui.px(460));
    bool dismissed = false;
    ui.floating("Notices", view, {0.5F, 1}, [&] {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        // Where there is little room, only the latest is shown.
        for (const Notice& notice : std::span{notices_}.last(view.GetHeight() < ui.px(120) ? 1 : notices_.size())) {
            constexpr std::array inks{palette::accent, palette::amber, palette::danger};
            ui.redraw_in(seconds_left(notice));
            ImGui::PushID(&notice);
            dismissed |= ui.hot_spot("Notice", ui.measure(notice.text, Font::body, most_width) + ui.px(42, 14));
            ImGui::PopID();
            const ImVec2 corner = last_item().Min + ui.px(7, 7);
            draw_icon(list, notice.kind == NoticeKind::success ? icons::check : icons::warning,
                      {corner, corner + ui.px(16, 16)}, inks.at(static_cast<std::size_t>(notice.kind)));
            list.AddText(nullptr, 0, corner + ui.px(26, 0), palette::text, notice.text.c_str(), nullptr, most_width);
        }
    });
    if (dismissed) {
        notices_.clear();
    }
}

} // namespace lifebreak
