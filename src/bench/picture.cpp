#include "bench/picture.hpp"

#include "bench/chart.hpp"
#include "bench/headline.hpp"
#include "bench/tables.hpp"

namespace lifebreak {
namespace {

/// The picture has this many pixels for each of the layout's, so that it stays sharp on a dense screen.
constexpr int picture_scale = 2;
constexpr std::int64_t page_margin = 28;
/// Wide enough for a card's title in full, and tall enough for thick bars in a sweep of five sizes.
constexpr Size chart_room{844, 600};
/// Lines the text up with that inside the chart's cards.
constexpr std::int64_t text_left = page_margin + 12;
constexpr std::int64_t text_width = chart_room.width - 24;

Rect in_pixels(Rect box) {
    return {picture_scale * box.x, picture_scale * box.y, picture_scale * box.width, picture_scale * box.height};
}

/// Collects the picture's parts from the top down, because its height is known only once the text has been wrapped.
class ReportPage {
public:
    void add_headline(const BenchReport& report) {
        add_lines("Lifebreak benchmark", strong_, colours::accent, text_left, 22);
        add_lines(headline(report.rounds), title_, report.agree() ? colours::text : colours::danger, text_left, 34);
        height_ += 12;
    }

    void add_chart(const Chart& chart) {
        const auto placed = [&](Rect box) { return Rect::at({box.x + page_margin, box.y + height_}, box.size()); };
        for (const ChartShape& shape : chart.shapes) {
            shapes_.push_back({placed(shape.box), shape.colour, shape.corner_radius});
        }
        for (const ChartLabel& label : chart.labels) {
            const FontFace& font = label.font == ChartFont::small  ? small_
                                   : label.font == ChartFont::body ? body_
                                                                   : strong_;
            lines_.push_back({placed(label.box), label.text, &font, label.colour, label.alignment});
        }
        height_ += chart.size.height + 10;
    }

    void add_fact(const BenchFact& fact) {
        constexpr std::int64_t label_width = 112;
        constexpr std::int64_t fact_height = 20;
        lines_.push_back(
            {{text_left, height_, label_width, fact_height}, std::string{fact.label}, &small_, colours::muted});
        add_lines(fact.value, small_, colours::text, text_left + label_width, fact_height);
    }

    [[nodiscard]] Canvas paint() const {
        Canvas canvas{in_pixels({0, 0, chart_room.width + 2 * page_margin, height_ + page_margin}).size(),
                      colours::background};
        for (const ChartShape& shape : shapes_) {
            canvas.fill_rounded(in_pixels(shape.box), picture_scale * shape.corner_radius, shape.colour);
        }
        for (const Line& line : lines_) {
            canvas.write(in_pixels(line.box), line.text, *line.font, line.colour, line.alignment);
        }
        return canvas;
    }

private:
    struct Line {
        Rect box;
        std::string text;
        const FontFace* font;
        Rgb colour;
        Alignment alignment = Alignment::left;
    };

    void add_lines(std::string_view text, const FontFace& font, Rgb colour, std::int64_t left, std::int64_t spacing) {
        const std::int64_t width = text_left + text_width - left;
        for (std::string& line : font.wrapped_lines(text, picture_scale * width)) {
            lines_.push_back({{left, height_, width, spacing}, std::move(line), &font, colour});
            height_ += spacing;
        }
    }

    FontFace small_{FontWeight::regular, picture_scale * 12};
    FontFace body_{FontWeight::regular, picture_scale * 14};
    FontFace strong_{FontWeight::bold, picture_scale * 14};
    FontFace title_{FontWeight::bold, picture_scale * 25};
    std::vector<ChartShape> shapes_;
    std::vector<Line> lines_;
    std::int64_t height_ = page_margin;
};

} // namespace

Canvas bench_picture(const BenchReport& report) {
    ReportPage page;
    page.add_headline(report);
    page.add_chart(lay_out_chart(report.rounds, chart_room));
    for (const BenchFact& fact : bench_facts(report)) {
        page.add_fact(fact);
    }
    return page.paint();
}

} // namespace lifebreak
