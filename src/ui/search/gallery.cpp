#include "ui/search/gallery.hpp"

#include "render/shading.hpp"
#include "support/text.hpp"
#include "survey/identify.hpp"
#include "survey/object_names.hpp"
#include "survey/wechsler.hpp"

#include <fmt/format.h>

#include <cmath>

namespace lifebreak {
namespace {

constexpr float least_exhibit_width = 132;
constexpr float exhibit_height = 150;
constexpr float exhibit_gap = 8;
constexpr double ticks_per_second = 8;
constexpr std::size_t most_exhibits = 2000;

/// As in "c/4 diagonal", "period 3" or "14 cells".
std::string describe_body(const Body& body) {
    if (body.cycle.moves()) {
        return describe_speed(body.cycle.shift, body.cycle.period);
    }
    const std::uint64_t cells = body.cells.population();
    return body.cycle.period > 1 ? fmt::format("period {}", body.cycle.period)
                                 : fmt::format("{} {}", cells, cells == 1 ? "cell" : "cells");
}

} // namespace

std::optional<Gallery::Choice> Gallery::draw(Kit& ui, std::string_view heading, const LiveSearch::Ranked& finds,
                                             const Settings& settings) {
    if (finds.empty()) {
        return std::nullopt;
    }
    ui.heading(fmt::format("{} ({})", heading, with_commas(finds.size())));
    const float gap = ui.px(exhibit_gap);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const float across = std::max(ImFloor(room / (ui.px(least_exhibit_width) + gap)), 1.0F);
    const ImVec2 pitch{ImFloor(room / across), ui.px(exhibit_height) + gap};
    const auto columns = static_cast<std::size_t>(across);
    const std::size_t rows = (finds.size() + columns - 1) / columns;

    // Only the rows in sight are made, since there may be thousands.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto row_at = [&](float y) { return static_cast<std::size_t>(std::max((y - corner.y) / pitch.y, 0.0F)); };
    const std::size_t end = std::min((row_at(list.GetClipRectMax().y) + 1) * columns, finds.size());
    std::optional<Choice> choice;
    for (std::size_t index = row_at(list.GetClipRectMin().y) * columns; index < end; ++index) {
        const std::size_t row = index / columns;
        const ImVec2 at = corner + pitch * ImVec2{static_cast<float>(index % columns), static_cast<float>(row)};
        const auto& [apgcode, found] = finds[index];
        if (auto clicked = draw_card(ui, {at, at + pitch - ImVec2{gap, gap}}, apgcode, found.count, settings)) {
            choice = std::move(clicked);
        }
    }
    ImGui::SetCursorScreenPos(corner);
    Kit::reserve({full_width, pitch.y * static_cast<float>(rows) - gap});
    return choice;
}

Gallery::Exhibit& Gallery::exhibit_of(const std::string& apgcode) {
    if (!exhibits_.contains(apgcode)) {
        if (exhibits_.size() >= most_exhibits) {
            exhibits_.clear();
        }
        const Cluster cells = cells_of_apgcode(apgcode, stepper_.planes());
        const Cycle standing{.reach = Rect::all_of(cells.box().size())};
        const std::uint64_t period = apgcode[1] == 's' ? 1 : std::stoull(apgcode.substr(2));
        exhibits_[apgcode] = {{cells, 0, cycle_of(cells, 0, period, stepper_).value_or(standing)}, cells};
    }
    return exhibits_[apgcode];
}

std::optional<Gallery::Choice> Gallery::draw_card(Kit& ui, const Box& card, const std::string& apgcode,
                                                  std::uint64_t count, const Settings& settings) {
    Exhibit& exhibit = exhibit_of(apgcode);
    const std::string_view name = common_name(apgcode);
    const std::string what = describe_body(exhibit.body);
    Box upper = card;
    Box footer = cut_bottom(upper, ui.px(24));
    const Box soup = cut_right(footer, ui.px(48));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(card.Min, card.Max, palette::card, ui.px(6));

    std::optional<Choice> choice;
    ImGui::SetCursorScreenPos(upper.Min);
    if (ui.hot_spot("Object " + apgcode, upper.GetSize())) {
        choice = {apgcode};
    }
    const bool hovered = ImGui::IsItemHovered();
    ui.tip(fmt::format("{}\nA click opens it.", apgcode), {}, name.empty() ? what : fmt::format("{}, {}", name, what));
    Box title = cut_bottom(upper, ui.px(22));
    draw_cells(ui, upper, exhibit, settings);
    title.Expand(ui.px(-8, 0));
    ui.write(title, name.empty() ? what : name, Font::strong, palette::text, {0, 1});
    cut_left(footer, ui.px(8));
    ui.write(footer, count == 1 ? "once" : with_commas(count), Font::small,
             count == 1 ? palette::amber : palette::muted);

    ImGui::SetCursorScreenPos(soup.Min);
    if (ui.hot_spot("Soup of " + apgcode, soup.GetSize())) {
        choice = {apgcode, true};
    }
    ui.write(soup, "Soup", Font::small, ImGui::IsItemHovered() ? palette::text : palette::accent, {0.5F, 0.5F});
    ui.tip("Opens a soup that leaves it");
    if (hovered) {
        list.AddRect(card.Min, card.Max, palette::accent, ui.px(6), 0, ui.px(2));
    }
    return choice;
}

void Gallery::draw_cells(Kit& ui, const Box& picture, Exhibit& exhibit, const Settings& settings) {
    const Body& body = exhibit.body;
    const auto tick = static_cast<std::uint64_t>(ImGui::GetTime() * ticks_per_second);
    if (body.cycle.period > 1 || body.cycle.moves()) {
        ui.redraw_in(1 / ticks_per_second);
        if (std::exchange(exhibit.tick, tick) != tick) {
            // Empty space that flashes is shown only when it is dead.
            exhibit.phase = stepper_.stepped(std::move(exhibit.phase), exhibit.age, stepper_.strobe());
            exhibit.age += stepper_.strobe();
        }
    }
    // The view follows a spaceship, a whole cell at a time.
    const auto followed = [&](std::int64_t shift) {
        return divide_down(shift * static_cast<std::int64_t>(exhibit.age),
                           static_cast<std::int64_t>(body.cycle.period));
    };
    const Rect reach = body.cycle.reach.moved(body.cells.box().corner());
    const Point corner = reach.corner() + Point{followed(body.cycle.shift.x), followed(body.cycle.shift.y)} +
                         Point{-body.cycle.shift.x / 2, -body.cycle.shift.y / 2};
    const Lattice lattice = settings.lattice_for(rule_);
    const auto size = size_seen<ImVec2>(lattice, reach.size());
    const ImVec2 fitting = inset(picture, ui.px(8)).GetSize() / size;
    const float closest = std::min({fitting.x, fitting.y, ui.px(12)});
    const float zoom = closest < 1 ? closest : ImFloor(closest);
    const ImVec2 origin = Quad::centred_in(picture, lattice, reach.size(), zoom).corners[0];
    const std::vector<Rgb> colours = state_colours(rule_, settings.colours);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(picture.Min, picture.Max, packed_colour(colours[0]), ui.px(6), ImDrawFlags_RoundCornersTop);
    list.PushClipRect(picture.Min, picture.Max, true);
    for (const auto& [place, state] : exhibit.phase.cells()) {
        const ImVec2 middle{static_cast<float>(place.x - corner.x) + 0.5F,
                            static_cast<float>(place.y - corner.y) + 0.5F};
        fill_cell(lattice, origin + as_seen(lattice, middle) * zoom, std::max(zoom, 1.0F), zoom >= 5 ? 1 : 0,
                  packed_colour(colours.at(state)));
    }
    list.PopClipRect();
}

} // namespace lifebreak
