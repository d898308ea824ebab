#include "ui/explorer/population_graph.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr std::size_t most_population_samples = 2000;

std::string axis_label(double number) {
    return number < 1e7 ? with_commas(static_cast<std::uint64_t>(number)) : fmt::format("{:.3g}", number);
}

} // namespace

void PopulationGraph::add(std::uint64_t generation, double population) {
    while (!samples_.empty() && samples_.back().generation >= generation) {
        samples_.pop_back();
    }
    if (samples_.size() < 2) {
        spacing_ = 1;
    } else if (samples_.back().generation - samples_[samples_.size() - 2].generation < spacing_) {
        samples_.pop_back();
    }
    while (samples_.size() >= most_population_samples) {
        spacing_ *= 2;
        std::vector<Sample> kept{samples_.front()};
        for (const Sample& sample : samples_) {
            if (sample.generation - kept.back().generation >= spacing_) {
                kept.push_back(sample);
            }
        }
        samples_ = std::move(kept);
    }
    samples_.push_back({generation, population});
}

void PopulationGraph::draw(Kit& ui, float height) const {
    ui.hot_spot("Population", {full_width, height});
    ImGui::GetWindowDrawList()->AddRectFilled(last_item().Min, last_item().Max, palette::well, ui.px(6));
    Box area = inset(last_item(), ui.px(9));
    const Box title = cut_top(area, ui.px(18));
    ui.write(title, "Population");
    cut_top(area, ui.px(6));
    if (!samples_.empty()) {
        draw_plot(ui, area, title);
    }
    ui.fact("samples Population", std::to_string(samples_.size()));
}

void PopulationGraph::draw_plot(Kit& ui, Box area, const Box& title) const {
    const double least = std::ranges::min(samples_, {}, &Sample::population).population;
    const double most = std::ranges::max(samples_, {}, &Sample::population).population;
    const std::uint64_t first = samples_.front().generation;
    const auto span = static_cast<double>(std::max<std::uint64_t>(samples_.back().generation - first, 1));

    Box across = cut_bottom(area, ui.px(16));
    const Box down = cut_left(area, ui.measure(axis_label(most), Font::small).x + ui.px(1));
    cut_left(area, ui.px(5));
    across.Min.x = area.Min.x;
    const auto label = [&](const Box& box, const std::string& text, ImVec2 anchor) {
        ui.write(box, text, Font::small, palette::muted, anchor);
    };
    label(down, axis_label(most), {1, 0});
    label(down, axis_label(least), {1, 1});
    label(across, axis_label(static_cast<double>(first)), {0, 1});
    label(across, "generation " + axis_label(static_cast<double>(samples_.back().generation)), {1, 1});

    const auto point = [&](const Sample& sample) {
        const double up = most > least ? (sample.population - least) / (most - least) : 0.5;
        const double along = static_cast<double>(sample.generation - first) / span;
        return area.Min + area.GetSize() * ImVec2{static_cast<float>(along), static_cast<float>(1 - up)};
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(area.Min, area.GetBL(), palette::disabled);
    list.AddLine(area.GetBL(), area.Max, palette::disabled);
    for (const Sample& sample : samples_) {
        list.PathLineTo(point(sample));
    }
    list.PathStroke(palette::accent, 0, 1.5F * ui.scale());

    std::string shown = axis_label(samples_.back().population);
    if (ImGui::IsItemHovered()) {
        const Sample nearest = std::ranges::min(
            samples_, {}, [&](const Sample& sample) { return std::abs(point(sample).x - ImGui::GetMousePos().x); });
        list.AddCircleFilled(point(nearest), ui.px(3), palette::text);
        shown = fmt::format("{} at {}", axis_label(nearest.population), with_commas(nearest.generation));
    }
    ui.write(title, shown, Font::strong, palette::accent, {1, 0.5F});
}

std::string PopulationGraph::csv() const {
    std::string text = "generation,population\n";
    for (const auto& [generation, population] : samples_) {
        text += fmt::format("{},{:.0f}\n", generation, population);
    }
    return text;
}

} // namespace lifebreak
