#include "ui/gallery/cards.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {

bool Card::matches(std::string_view wanted) const {
    return lower_case(fmt::format("{}\n{}\n{}", title, group, keywords)).find(wanted) != std::string::npos;
}

const Card* CardGrid::draw(Kit& ui, std::span<const Card> cards, std::string_view wanted, const Options& options) {
    take_frames();
    in_sight_.clear();
    const int columns = std::max(static_cast<int>(Kit::share(1) / ui.px(140)), 1);
    const float width = Kit::share(columns);
    const Card* clicked = nullptr;
    const Card* previous = nullptr;
    int column = 0;
    for (const Card& card : cards) {
        if (!card.matches(wanted)) {
            continue;
        }
        if (previous == nullptr || previous->group != card.group) {
            ui.heading(card.group);
            ui.gap(2);
            column = 0;
        }
        if (column++ % columns != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(static_cast<int>(&card - cards.data()));
        clicked = draw_card(ui, card, width, options) ? &card : clicked;
        ImGui::PopID();
        previous = &card;
    }
    if (previous == nullptr) {
        ui.note("Nothing matches.");
    }
    std::erase_if(thumbnails_, [](const auto& entry) { return entry.second->since_seen.seconds() > 30; });
    order_frames(ui, options.moving);
    return clicked;
}

bool CardGrid::draw_card(Kit& ui, const Card& card, float width, const Options& options) {
    ImGui::BeginGroup();
    const bool clicked = ui.hot_spot(card.title, {width, ImFloor(width * 0.66F)});
    const bool selected = card.title == options.selected;
    if (const Box box = last_item(); ImGui::IsItemVisible()) {
        draw_thumbnail(ui, card, box);
        const ImU32 edge = selected ? palette::accent : ImGui::IsItemHovered() ? palette::text : palette::line;
        ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max, edge, 0, 0, selected ? ui.px(2) : 1);
        ui.tip(card.tip, {}, card.title);
    }
    const float button_width = options.button ? ui.px(30) : 0;
    ui.write(Kit::reserve({width - button_width, ui.px(30)}), card.title, Font::small,
             selected ? palette::accent : palette::text, {0, 0.35F});
    if (options.button) {
        ImGui::SameLine(0, 0);
        options.button(card);
    }
    ImGui::EndGroup();
    return clicked;
}

void CardGrid::draw_thumbnail(Kit& ui, const Card& card, const Box& box) {
    const Settings& settings = shell_.settings();
    const Size size{std::lround(box.GetWidth()), std::lround(box.GetHeight())};
    std::shared_ptr<Thumbnail>& thumbnail = thumbnails_[fmt::format("{}\n{}\n{}", card.group, card.title, card.tip)];
    if (!thumbnail || thumbnail->size != size || thumbnail->colours != settings.colours) {
        thumbnail = std::make_shared<Thumbnail>(
            FilmScript{card.world, card.speed, size, ui.scale(), settings.colours, settings.hexagons});
    }
    thumbnail->since_seen = {};
    in_sight_.push_back(thumbnail);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (thumbnail->pixels) {
        ui.picture(*thumbnail->pixels, size, Quad::of(Lattice::squares, box.Min, box.GetSize(), 1));
        return;
    }
    list.AddRectFilled(box.Min, box.Max, palette::well);
    const Box inside = inset(box, ui.px(6));
    const ImVec4 clip = inside.ToVec4();
    list.AddText(ui.font(Font::small), ui.font_size(Font::small), inside.Min, palette::danger,
                 thumbnail->failure.c_str(), nullptr, inside.GetWidth(), &clip);
}

void CardGrid::take_frames() {
    if (!job_.pending() || !job_.ended()) {
        return;
    }
    // The device is done with the window's last frame, so the buffers can be written.
    for (const Frame& frame : job_.take()) {
        Thumbnail& thumbnail = *frame.of;
        thumbnail.failure = frame.failure;
        if (frame.pixels.empty()) {
            continue;
        }
        if (!thumbnail.pixels) {
            thumbnail.pixels.emplace(*shell_.device(), frame.pixels.size() * sizeof(Word), vulkan::Memory::host);
        }
        std::ranges::transform(frame.pixels, thumbnail.pixels->mapped<Word>().begin(),
                               [](Rgb colour) { return packed_colour(colour, 0); });
    }
}

void CardGrid::order_frames(Kit& ui, bool moving) {
    std::vector<Frame> wanted;
    int blank = 0;
    for (const auto& thumbnail : in_sight_) {
        // A new rule takes a while to compile, so only a few at a time hold up those that are playing.
        if (thumbnail->failure.empty() && (thumbnail->pixels ? moving : ++blank <= 3)) {
            wanted.push_back({thumbnail});
        }
    }
    ui.fact("blank thumbnails", std::to_string(blank));
    if (wanted.empty() || job_.pending()) {
        return;
    }
    if (const double early = 1.0 / film_frames_a_second - since_order_.seconds(); early > 0 && blank == 0) {
        ui.redraw_in(early);
        return;
    }
    since_order_ = {};
    const auto play = [frames = std::move(wanted)](const std::stop_token& stop) mutable {
        for (auto frame = frames.begin(); frame != frames.end() && !stop.stop_requested(); ++frame) {
            try {
                frame->pixels = frame->of->film.next_frame();
            } catch (const Error& error) {
                frame->failure = printable(error.what());
            }
        }
        return std::move(frames);
    };
    job_.start(play, [&shell = shell_] { shell.wake(); });
}

} // namespace lifebreak
