#include "ui/benchmark/race_chart.hpp"

#include "bench/chart.hpp"
#include "bench/engine_names.hpp"
#include "bench/verdict.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lifebreak {
namespace {

Font font_for(ChartFont font) {
    return font == ChartFont::small ? Font::small : font == ChartFont::body ? Font::body : Font::strong;
}

ImVec2 anchor_for(Alignment alignment) {
    return {alignment == Alignment::left ? 0 : alignment == Alignment::centre ? 0.5F : 1, 0.5F};
}

std::string round_details(const BenchRound& round) {
    std::vector<std::string> lines;
    for (const EngineTiming& timing : round.cells.timings) {
        const auto share = timing.ceiling_share();
        lines.push_back(fmt::format("{}: {} generations in {:.2f} s{}.", engine_label(timing.engine),
                                    with_commas(timing.generations), timing.seconds,
                                    share ? fmt::format(", {:.0f}% of its ceiling", 100 * *share) : ""));
    }
    return fmt::format("{}\n\n{}", fmt::join(lines, "\n"), fmt::join(verdict(round), " "));
}

} // namespace

void draw_race_chart(Kit& ui, std::span<const BenchRound> rounds) {
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail() / ui.scale();
    const Chart chart = lay_out_chart(rounds, {static_cast<std::int64_t>(room.x), static_cast<std::int64_t>(room.y)});
    const auto on_screen = [&](Rect box) {
        const auto point = [&](std::int64_t x, std::int64_t y) {
            return origin + ui.px(static_cast<float>(x), static_cast<float>(y));
        };
        return Box{point(box.x, box.y), point(box.x + box.width, box.y + box.height)};
    };
    for (const ChartShape& shape : chart.shapes) {
        const Box box = on_screen(shape.box);
        ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, packed_colour(shape.colour),
                                                  ui.px(static_cast<float>(shape.corner_radius)));
    }
    for (const ChartLabel& label : chart.labels) {
        ui.write(on_screen(label.box), label.text, font_for(label.font), packed_colour(label.colour),
                 anchor_for(label.alignment));
    }
    // The cards are widgets too, which gives them tooltips and makes the region scroll as far as they reach.
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        const BenchRound& round = rounds[index];
        const std::string size = to_string(round.cells.size);
        const Box card = on_screen(chart.cards[index]);
        ImGui::SetCursorScreenPos(card.Min);
        ui.hot_spot("Race " + size, ImMax(card.GetSize(), {1, 1}));
        if (round.measured()) {
            ui.tip(round_details(round), {}, size);
            ui.fact("race " + size,
                    fmt::format("{} engines {}", round.cells.timings.size(), round.agree() ? "agree" : "differ"));
        }
    }
}

} // namespace lifebreak
