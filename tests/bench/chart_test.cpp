#include "bench/chart.hpp"
#include "bench/picture.hpp"
#include "sample_reports.hpp"

#include <gmock/gmock.h>

namespace lifebreak {
namespace {

std::vector<Rect> boxes_in(const Chart& chart, Rgb colour) {
    std::vector<Rect> boxes;
    for (const ChartShape& shape : chart.shapes) {
        if (shape.colour == colour) {
            boxes.push_back(shape.box);
        }
    }
    return boxes;
}

std::int64_t middle_of_label(const Chart& chart, std::string_view text) {
    const auto label = std::ranges::find(chart.labels, text, &ChartLabel::text);
    return label == chart.labels.end() ? -1 : label->box.x + label->box.width / 2;
}

std::int64_t pixels_in(const Canvas& canvas, Rgb colour) {
    std::int64_t count = 0;
    for (std::int64_t pixel = 0; pixel < canvas.size().area(); ++pixel) {
        count += canvas.at({pixel % canvas.size().width, pixel / canvas.size().width}) == colour ? 1 : 0;
    }
    return count;
}

TEST(Chart, BarsAndCeilingsEndAtTheirRatesOnOneLogarithmicScale) {
    std::vector rounds{sample_round(64, 1e9, 1e10), sample_round(4096, 1e12, 1e10)};
    rounds[1].cells.timings[0].ceiling = 1e13;
    const Chart chart = lay_out_chart(rounds, {800, 600});
    const std::vector<Rect> gpu = boxes_in(chart, colours::accent);
    ASSERT_EQ(gpu.size(), 3);
    EXPECT_EQ(gpu[0].x + gpu[0].width, middle_of_label(chart, "1 G"));
    EXPECT_EQ(gpu[1].x + gpu[1].width, middle_of_label(chart, "1 T"));
    EXPECT_EQ(gpu[2].x, middle_of_label(chart, "10 T"));
    EXPECT_LE(std::abs(gpu[1].width - gpu[0].width - 3 * (gpu[2].x - middle_of_label(chart, "1 T"))), 3);
    EXPECT_GT(boxes_in(chart, colours::violet).at(0).width, 20) << "the slowest bar must still show";
}

TEST(Chart, FitsItsRoomUntilTheBarsWouldBeTooThin) {
    std::vector rounds(5, sample_round(64, 3e13, 7e2));
    rounds[3] = {.cells = {.size = {128, 128}}, .absences = {"out of memory"}};
    rounds[4] = {.cells = {.size = {256, 256}}};
    EXPECT_LE(lay_out_chart(rounds, {500, 600}).size.height, 600);
    const Chart cramped = lay_out_chart(rounds, {500, 100});
    EXPECT_GT(cramped.size.height, 400);
    EXPECT_EQ(cramped.cards.size(), 5);
    EXPECT_GT(middle_of_label(cramped, "Note: out of memory"), 0);
    EXPECT_EQ(middle_of_label(cramped, "Hashes agree at generation 8,192 (reference: 2)"), 250) << "a row of its own";
    for (const ChartLabel& label : cramped.labels) {
        EXPECT_GE(label.box.x, 0) << label.text;
        EXPECT_LE(label.box.x + label.box.width, 500) << label.text;
        EXPECT_LE(label.box.y + label.box.height, cramped.size.height) << label.text;
    }
}

TEST(Chart, NeverCallsASoftwareDeviceAGpu) {
    const Chart chart = lay_out_chart(std::vector{on_software(sample_round(64, 2e9, 1e9))}, {800, 600});
    EXPECT_GT(middle_of_label(chart, "Software Vulkan"), 0);
    EXPECT_THAT(chart.labels,
                testing::Each(testing::Field(&ChartLabel::text, testing::Not(testing::HasSubstr("GPU")))));
}

TEST(BenchPicture, PaintsTheBarsAndShowsADisagreementInRed) {
    BenchReport report = sample_report({sample_round(4096, 1e12, 1e10)});
    const Canvas good = bench_picture(report);
    EXPECT_GT(pixels_in(good, colours::accent), pixels_in(good, colours::blue));
    EXPECT_GT(pixels_in(good, colours::blue), pixels_in(good, colours::violet));
    EXPECT_GT(pixels_in(good, colours::violet), 1000);
    EXPECT_EQ(pixels_in(good, colours::danger), 0);
    report.rounds[0].cells.hashes.disagreement = {64, 0, 1};
    EXPECT_GT(pixels_in(bench_picture(report), colours::danger), 1000);
}

TEST(BenchPicture, ShowsTheMachineAndGrowsToHoldLongText) {
    const BenchReport report = sample_report({sample_round(4096, 1e12, 1e10)});
    const Canvas plain = bench_picture(report);
    std::vector<BenchReport> changed(4, report);
    changed[0].version = "4.5.6";
    changed[1].processor = "Another CPU";
    changed[2].rounds[0].cells.timings[0].engine.device = "Another device";
    changed[3].rounds[0].cells.timings[0].engine.driver = std::string(500, 'W');
    for (const BenchReport& other : changed) {
        EXPECT_FALSE(std::ranges::equal(bench_picture(other).rgb(), plain.rgb()));
    }
    EXPECT_GT(bench_picture(changed[3]).size().height, plain.size().height);
}

} // namespace
} // namespace lifebreak
