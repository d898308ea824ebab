#include "ui/explorer/transport.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// The speeds on offer, in generations a second. The level after the last is flat out.
constexpr auto speeds = std::to_array({1, 2, 5, 10, 15, 30, 60, 120, 250, 500, 1000, 2500, 10'000});
constexpr int flat_out_level = speeds.size();
constexpr int first_speed_level = 5;

std::string describe_speed(int level) {
    return level == flat_out_level ? "flat out" : with_commas(speeds.at(level)) + " gen/s";
}

} // namespace

Transport::Transport(Shell& shell, Session& session, Actions& actions)
    : shell_{shell}, session_{session}, actions_{actions}, speed_level_{first_speed_level} {
    // The world may start running before the first frame.
    send_pace();
    actions.add({"Time", "Run or pause", "Enter", icons::run, "",
                 [this] { session_.set_running(!session_.status().running && !session_.status().goal); }});
    // A held key is as good as running, so it must neither get ahead of the world nor make it flash.
    const auto keeping_up = [this] { return !key_held_ || (!session_.status().busy && !session_.status().goal); };
    const auto step = [this] {
        session_.step(key_held_ && shell_.settings().calm_strobing ? strobe_period(session_.status().rule) : 1);
    };
    actions.add({"Time", "Step", "Space", icons::step, "One generation", step, keeping_up, true});
    actions.add({"Time", "Stride", "Tab", icons::leap, "Several generations; how many is set under World.",
                 [this] { session_.step(stride_); }, keeping_up, true});
    actions.add({"Time", "Reset", "Ctrl+R", icons::reset, "Back to the starting cells, keeping the rule",
                 [this] { session_.reset(); }});
    const auto faster = [this] { speed_level_ = std::min(speed_level_ + 1, flat_out_level); };
    actions.add({"Time", "Faster", "+", icons::plus, "", faster});
    actions.add({"", "Faster", "=", icons::plus, "", faster});
    actions.add({"Time", "Slower", "-", icons::minus, "", [this] { speed_level_ = std::max(speed_level_ - 1, 0); }});
}

bool Transport::racing() const {
    const WorldStatus& status = session_.status();
    return status.goal || speed_level_ == flat_out_level || 2 * status.generations_per_second < speeds.at(speed_level_);
}

void Transport::keep_pace(const Kit& ui) {
    const FrameInput& input = ui.input();
    key_held_ = input.repeated;
    if (!input.pointer_path.empty() || !input.shortcut.empty() || ImGui::IsAnyMouseDown() ||
        ImGui::GetIO().MouseWheel != 0) {
        since_input_ = {};
    }
    send_pace();
}

void Transport::send_pace() {
    session_.set_pace({.generations_per_second = speed_level_ == flat_out_level
                                                     ? std::nullopt
                                                     : std::optional<double>{speeds.at(speed_level_)},
                       .calm_strobing = shell_.settings().calm_strobing,
                       .attentive = since_input_.seconds() < 2});
}

void Transport::draw(Kit& ui, const Box& bar) {
    const WorldStatus& status = session_.status();
    ui.fact("speed", describe_speed(speed_level_));
    ui.region("Transport", bar, Surface::bar, [&] {
        ImGui::SetCursorScreenPos(bar.Min + ui.px(14, 12));
        const std::string_view label = status.goal ? "Stop" : status.running ? "Pause" : "Run";
        actions_.button(
            ui, "Run or pause",
            {.icon = label == "Run" ? icons::run : icons::pause, .width = ui.px(84), .emphasis = Emphasis::primary},
            label);
        ImGui::SameLine();
        actions_.icon_row(ui, {"Step", "Stride", "Reset"});
        Box rest = bar;
        cut_left(rest, last_item().Max.x - bar.Min.x + ui.px(12));
        if (rest.GetWidth() < ui.px(120)) {
            return;
        }
        const Box speed = placed_in(cut_left(rest, ui.px(112)), ui.px(112, 36));
        ImGui::SetCursorScreenPos(speed.Min);
        if (status.goal) {
            const auto done = static_cast<double>(status.generation - status.goal_from) /
                              static_cast<double>(*status.goal - status.goal_from);
            ui.write(Kit::reserve(ui.px(112, 18)), "To " + with_commas(*status.goal), Font::small, palette::muted);
            ImGui::SetCursorScreenPos(speed.Min + ui.px(0, 24));
            ui.progress(done, speed.GetWidth());
        } else {
            ui.slider("Speed", speed_level_, 0, flat_out_level,
                      {.value_text = describe_speed(speed_level_),
                       .tip = "Generations a second. The keys are + and -.",
                       .width = speed.GetWidth()});
        }
        cut_left(rest, ui.px(22));
        draw_figures(ui, rest);
    });
}

void Transport::draw_figures(Kit& ui, Box area) const {
    const WorldStatus& status = session_.status();
    area.Expand({0, -ui.px(9)});
    const auto figure = [&](std::string_view label, const std::string& value, float least_width) {
        // The width grows by whole digits, so that the figures beside it stand still.
        const float width = std::max(
            ui.px(least_width), ui.measure("0", Font::strong).x * 0.86F * static_cast<float>(value.size()) + ui.px(12));
        if (width <= area.GetWidth()) {
            Box box = cut_left(area, width);
            ui.write(cut_top(box, ui.px(18)), label, Font::small, palette::muted);
            ui.write(box, value, Font::strong);
        }
    };
    const bool moving = status.running || status.goal;
    figure("Generation", with_commas(status.generation), 84);
    figure("Population", with_commas(status.census.population), 92);
    figure("Cell updates/s", moving ? with_si_prefix(cell_updates_per_second(status)) : "–", 102);
    figure("FPS", moving ? fmt::format("{:.0f}", shell_.frames().per_second) : "–", 38);
}

double cell_updates_per_second(const WorldStatus& status) {
    return status.generations_per_second * static_cast<double>(status.size.area());
}

} // namespace lifebreak
