#include "ui/benchmark/race_chart.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace lifebreak {
namespace {

std::string_view racer_name(const EngineInfo& engine) {
    if (engine.name == "gpu") {
        return engine.software_device ? "Software GPU" : "GPU";
    }
    return engine.name == "cpu" ? "CPU" : "Reference";
}

ImU32 racer_colour(const EngineInfo& engine) {
    return engine.name == "gpu" ? palette::accent : engine.name == "cpu" ? palette::blue : palette::violet;
}

std::string describe_ratio(double ratio) {
    return ratio < 10 ? fmt::format("{:.1f}×", ratio) : with_commas(std::llround(ratio)) + "×";
}

/// Of the first two engines, which are GPU and CPU wherever both can run.
std::string describe_speed_up(const BenchmarkResult& result) {
    if (result.timings.size() < 2) {
        return "";
    }
    const auto [slower, faster] =
        std::ranges::minmax(result.timings[0], result.timings[1], {}, &EngineTiming::cell_updates_per_second);
    return fmt::format("{} is {} as fast as {}", racer_name(faster.engine),
                       describe_ratio(faster.cell_updates_per_second / slower.cell_updates_per_second),
                       racer_name(slower.engine));
}

/// Whole powers of ten that hold every rate.
struct Decades {
    int low = 6;
    int high = 12;

    [[nodiscard]] float x_of(const Box& track, double rate) const {
        return track.Min.x + track.GetWidth() * static_cast<float>((std::log10(rate) - low) / (high - low));
    }
};

Decades decades_of(std::span<const Race> races) {
    Decades decades;
    for (const Race& race : races) {
        for (const EngineTiming& timing :
             race.result ? std::span{race.result->timings} : std::span<const EngineTiming>{}) {
            for (const double rate : {timing.cell_updates_per_second, timing.ceiling.value_or(1e9)}) {
                const int power = static_cast<int>(std::floor(std::log10(rate)));
                decades = {std::min(decades.low, power), std::max(decades.high, power + 1)};
            }
        }
    }
    return decades;
}

/// Cuts a row's name and figure off, and leaves the room for its bar.
std::pair<Box, Box> cut_margins(const Kit& ui, Box& row) {
    return {cut_left(row, ui.px(96)), cut_right(row, ui.px(64))};
}

void draw_axis(const Kit& ui, Decades decades) {
    Box track = Kit::reserve({full_width, ui.px(16)});
    cut_margins(ui, track);
    for (int power = decades.low; power <= decades.high; ++power) {
        constexpr std::string_view prefixes = " kMGTPE";
        const float x = decades.x_of(track, std::pow(10, power));
        ui.write({x - ui.px(30), track.Min.y, x + ui.px(30), track.Max.y},
                 fmt::format("{:.0f} {}", std::pow(10, power % 3), prefixes.at(power / 3)), Font::small, palette::muted,
                 {0.5F, 0.5F});
    }
}

void draw_bar(Kit& ui, Box row, const EngineTiming& timing, double slowest, Decades decades) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto [name, figure] = cut_margins(ui, row);
    const double rate = timing.cell_updates_per_second;
    ui.write(name, racer_name(timing.engine), Font::small, palette::muted);
    ui.write(figure, with_si_prefix(rate), Font::body, palette::text, {1, 0.5F});
    for (int power = decades.low; power <= decades.high; ++power) {
        const float x = ImFloor(decades.x_of(row, std::pow(10, power)));
        list.AddRectFilled({x, row.Min.y}, {x + 1, row.Max.y}, palette::line);
    }
    Box bar{row.Min.x, row.Min.y + ui.px(2), std::max(decades.x_of(row, rate), row.Min.x + 2), row.Max.y - ui.px(2)};
    list.AddRectFilled(bar.Min, bar.Max, racer_colour(timing.engine), ui.px(3));
    if (timing.ceiling) {
        const float x = ImFloor(decades.x_of(row, *timing.ceiling));
        list.AddRectFilled({x, bar.Min.y}, {x + ui.px(2), bar.Max.y}, racer_colour(timing.engine));
    }
    if (rate > slowest && bar.GetWidth() > ui.px(70)) {
        cut_right(bar, ui.px(6));
        ui.write(bar, describe_ratio(rate / slowest), Font::small, palette::on_accent, {1, 0.5F});
    }
}

void draw_verdict(const Kit& ui, Box& title, const BenchmarkResult& result) {
    const bool agree = !result.disagreement;
    const std::string verdict = !agree ? fmt::format("Hashes differ at generation {}", *result.disagreement)
                                : result.timings.size() > 1 ? "Hashes agree"
                                                            : "Runs agree";
    const ImU32 colour = agree ? palette::accent : palette::danger;
    ui.write(cut_right(title, ui.measure(verdict, Font::small).x), verdict, Font::small, colour);
    draw_icon(*ImGui::GetWindowDrawList(), agree ? icons::check : icons::warning,
              placed_in(cut_right(title, ui.px(22)), ui.px(14, 14)), colour);
    ui.write(title, describe_speed_up(result), Font::small, palette::text);
}

void draw_race(Kit& ui, const Race& race, Decades decades, float row_height) {
    const std::string size = to_string(race.size);
    ui.hot_spot("Race " + size, {full_width, ui.px(34) + 3 * row_height});
    ImGui::GetWindowDrawList()->AddRectFilled(last_item().Min - ui.px(8, 0), last_item().Max + ui.px(8, 0),
                                              palette::card, ui.px(8));
    Box box = last_item();
    Box title = cut_top(box, ui.px(28));
    ui.write(cut_left(title, ui.px(112)), size, Font::strong, race.result ? palette::text : palette::muted);
    if (race.result) {
        draw_verdict(ui, title, *race.result);
        const auto& timings = race.result->timings;
        const double slowest =
            std::ranges::min(timings, {}, &EngineTiming::cell_updates_per_second).cell_updates_per_second;
        std::string details;
        for (const EngineTiming& timing : timings) {
            draw_bar(ui, cut_top(box, row_height), timing, slowest, decades);
            const auto share = timing.ceiling_share();
            details += fmt::format("{}: {} generations in {:.2f} s on {}{}\n", racer_name(timing.engine),
                                   with_commas(timing.generations), timing.seconds, timing.engine.device,
                                   share ? fmt::format(", {:.0f}% of its ceiling", 100 * *share) : "");
        }
        ui.tip(fmt::format("{}Hashes were compared up to generation {}.", details,
                           with_commas(race.result->common_generation)),
               {}, size);
        ui.fact("race " + size,
                fmt::format("{} engines {}", timings.size(), race.result->disagreement ? "differ" : "agree"));
    }
    if (!race.result && race.absences.empty()) {
        ui.write(box, "Not raced yet", Font::small, palette::disabled, {0.5F, 0.2F});
    }
    for (const std::string& absence : race.absences) {
        ui.write(cut_top(box, row_height), absence, Font::small, palette::disabled);
    }
}

} // namespace

void draw_race_chart(Kit& ui, std::span<const Race> races) {
    const Decades decades = decades_of(races);
    draw_axis(ui, decades);
    const float each = ImGui::GetContentRegionAvail().y / static_cast<float>(std::max<std::size_t>(races.size(), 1));
    const float row_height = std::clamp(ImFloor((each - ui.px(41)) / 3), ui.px(17), ui.px(28));
    for (const Race& race : races) {
        draw_race(ui, race, decades, row_height);
    }
}

} // namespace lifebreak
