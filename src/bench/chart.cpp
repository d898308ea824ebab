#include "bench/chart.hpp"

#include "bench/engine_names.hpp"
#include "bench/headline.hpp"
#include "bench/verdict.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

constexpr std::int64_t caption_height = 20;
constexpr std::int64_t axis_height = 20;
constexpr std::int64_t card_title_height = 30;
constexpr std::int64_t card_foot_height = 6;
constexpr std::int64_t card_gap = 6;
constexpr std::int64_t card_padding = 12;
constexpr std::int64_t least_row_height = 17;
constexpr std::int64_t most_row_height = 28;
/// The columns to the left and the right of the bars.
constexpr std::int64_t name_width = 112;
constexpr std::int64_t rate_width = 60;
/// In a narrower chart the verdict does not fit in a card's title, and takes a row under the bars.
constexpr std::int64_t least_width_for_full_title = 720;

/// The powers of ten at the two ends of the scale.
struct Decades {
    int low = 6;
    int high = 12;
};

Decades decades_of(std::span<const BenchRound> rounds) {
    std::vector<double> rates;
    for (const BenchRound& round : rounds) {
        for (const EngineTiming& timing : round.cells.timings) {
            rates.push_back(timing.cell_updates_per_second);
            rates.push_back(timing.ceiling.value_or(timing.cell_updates_per_second));
        }
    }
    if (rates.empty()) {
        return {};
    }
    // The scale starts at half the lowest rate or less, so that every bar has some length.
    const auto [lowest, highest] = std::ranges::minmax(rates);
    return {static_cast<int>(std::floor(std::log10(lowest / 2))), static_cast<int>(std::ceil(std::log10(highest)))};
}

bool has_ceiling(const BenchRound& round) {
    return std::ranges::any_of(round.cells.timings,
                               [](const EngineTiming& timing) { return timing.ceiling.has_value(); });
}

Rgb engine_colour(const EngineInfo& engine) {
    if (engine.kind == EngineKind::gpu) {
        return engine.software_device ? colours::amber : colours::accent;
    }
    return engine.kind == EngineKind::cpu ? colours::blue : colours::violet;
}

/// A round that is still to come keeps room for three engines, so that the cards stay still as results arrive.
std::int64_t rows_of(const BenchRound& round, std::int64_t chart_width) {
    const std::int64_t rows = std::ssize(round.cells.timings) + std::ssize(round.absences) + (round.balls ? 1 : 0);
    return (rows == 0 ? 3 : rows) + (chart_width < least_width_for_full_title ? 1 : 0);
}

Rgb verdict_colour(const BenchRound& round) {
    return round.agree() ? colours::muted : colours::danger;
}

/// Adds the chart's parts from the top down.
class ChartBuilder {
public:
    ChartBuilder(std::int64_t width, std::int64_t row_height, Decades decades)
        : chart_{.size = {width, 0}}, row_height_{row_height}, decades_{decades} {}

    void add_axis(bool with_ceilings) {
        std::string caption = "Cell updates a second, on a logarithmic scale.";
        caption += with_ceilings ? " A mark is the most that the device's logic operations allow." : "";
        chart_.labels.push_back({next_line(caption_height), caption});
        const Rect line = next_line(axis_height);
        constexpr std::int64_t label_width = 48;
        const std::int64_t stride = divide_up(label_width * (decades_.high - decades_.low), track_width());
        for (std::int64_t power = decades_.low; power <= decades_.high; power += stride) {
            const double rate = std::pow(10, power);
            chart_.labels.push_back({.box = {x_of(rate) - label_width / 2, line.y, label_width, line.height},
                                     .text = with_si_prefix(rate),
                                     .alignment = Alignment::centre});
        }
    }

    void add_card(const BenchRound& round) {
        const Rect card{0, chart_.size.height, chart_.size.width,
                        card_title_height + rows_of(round, chart_.size.width) * row_height_ + card_foot_height};
        chart_.cards.push_back(card);
        chart_.shapes.push_back({card, colours::card, 8});
        add_title(round);
        for (const EngineTiming& timing : round.cells.timings) {
            add_bar(timing);
        }
        if (round.measured() && narrow()) {
            chart_.labels.push_back(
                {next_line(row_height_), short_verdict(round), ChartFont::small, verdict_colour(round)});
        }
        if (round.balls) {
            chart_.labels.push_back({next_line(row_height_), describe_ball_rates(*round.balls)});
        }
        for (const std::string& absence : round.absences) {
            chart_.labels.push_back({next_line(row_height_), "Note: " + on_one_line(absence)});
        }
        if (!round.measured() && round.absences.empty()) {
            chart_.labels.push_back({.box = card, .text = "Not measured yet", .alignment = Alignment::centre});
        }
        chart_.size.height = card.y + card.height + card_gap;
    }

    [[nodiscard]] Chart finish() { return std::move(chart_); }

private:
    [[nodiscard]] bool narrow() const { return chart_.size.width < least_width_for_full_title; }

    Rect next_line(std::int64_t height) {
        chart_.size.height += height;
        return {card_padding, chart_.size.height - height, chart_.size.width - 2 * card_padding, height};
    }

    [[nodiscard]] std::int64_t track_width() const {
        return std::max<std::int64_t>(chart_.size.width - 2 * card_padding - name_width - rate_width, 1);
    }

    [[nodiscard]] std::int64_t x_of(double rate) const {
        const double share = (std::log10(rate) - decades_.low) / (decades_.high - decades_.low);
        return card_padding + name_width + std::llround(share * static_cast<double>(track_width()));
    }

    static std::string describe_ball_rates(const BallBenchmarkResult& result) {
        std::string text = fmt::format("Ball steps a second in a swarm of {}", with_commas(result.balls));
        for (const BallTiming& timing : result.timings) {
            text += fmt::format("{} {} {}", &timing == &result.timings.front() ? ":" : ",", engine_label(timing.engine),
                                with_si_prefix(timing.ball_steps_per_second));
        }
        return text;
    }

    void add_title(const BenchRound& round) {
        const Rect line = next_line(card_title_height);
        const std::string size = to_string(round.cells.size);
        // A size with more digits than the usual ones pushes the rest of the title to the right.
        const std::int64_t size_width = std::max(name_width, 10 * std::ssize(size));
        chart_.labels.push_back({{line.x, line.y, size_width, line.height},
                                 size,
                                 ChartFont::strong,
                                 round.measured() ? colours::text : colours::muted});
        if (!round.measured()) {
            return;
        }
        const std::int64_t rest = std::max<std::int64_t>(line.width - size_width, 0);
        const std::int64_t split = narrow() ? rest : rest * 45 / 100;
        chart_.labels.push_back(
            {{line.x + size_width, line.y, split, line.height}, short_headline(round), ChartFont::body, colours::text});
        if (!narrow()) {
            chart_.labels.push_back({{line.x + size_width + split, line.y, rest - split, line.height},
                                     short_verdict(round),
                                     ChartFont::small,
                                     verdict_colour(round),
                                     Alignment::right});
        }
    }

    void add_bar(const EngineTiming& timing) {
        const Rect line = next_line(row_height_);
        const double rate = timing.cell_updates_per_second;
        chart_.labels.push_back({{line.x, line.y, name_width, line.height}, std::string{engine_label(timing.engine)}});
        chart_.labels.push_back({{line.x + line.width - rate_width, line.y, rate_width, line.height},
                                 with_si_prefix(rate),
                                 ChartFont::body,
                                 colours::text,
                                 Alignment::right});
        for (int power = decades_.low; power <= decades_.high; ++power) {
            chart_.shapes.push_back({{x_of(std::pow(10, power)), line.y, 1, line.height}, colours::line});
        }
        const std::int64_t left = line.x + name_width;
        const std::int64_t margin = line.height / 7;
        const Rect bar{left, line.y + margin, x_of(rate) - left, line.height - 2 * margin};
        chart_.shapes.push_back({bar, engine_colour(timing.engine), 3});
        if (timing.ceiling) {
            chart_.shapes.push_back({{x_of(*timing.ceiling), bar.y, 2, bar.height}, engine_colour(timing.engine)});
        }
    }

    Chart chart_;
    std::int64_t row_height_;
    Decades decades_;
};

} // namespace

Chart lay_out_chart(std::span<const BenchRound> rounds, Size room) {
    std::int64_t rows = 0;
    std::int64_t spare = room.height - caption_height - axis_height;
    for (const BenchRound& round : rounds) {
        rows += rows_of(round, room.width);
        spare -= card_title_height + card_foot_height + card_gap;
    }
    const std::int64_t row_height =
        std::clamp(spare / std::max<std::int64_t>(rows, 1), least_row_height, most_row_height);
    ChartBuilder builder{room.width, row_height, decades_of(rounds)};
    builder.add_axis(std::ranges::any_of(rounds, has_ceiling));
    for (const BenchRound& round : rounds) {
        builder.add_card(round);
    }
    return builder.finish();
}

} // namespace lifebreak
