#include "ui/benchmark/benchmark_activity.hpp"

#include "bench/engine_names.hpp"
#include "bench/headline.hpp"
#include "bench/lineup.hpp"
#include "bench/tables.hpp"
#include "support/background_job.hpp"
#include "ui/benchmark/race_chart.hpp"
#include "ui/benchmark/share_buttons.hpp"
#include "ui/tab/shell.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr double benchmark_density = 0.5;
constexpr std::uint64_t benchmark_seed = 1;

class BenchmarkActivity final : public Activity {
public:
    explicit BenchmarkActivity(Shell& shell) : shell_{shell} {
        for (const Size size : sweep_sizes()) {
            choices_.push_back({size, true});
        }
        list_races();
    }

    [[nodiscard]] Tab tab() const override {
        return {"Benchmark", icons::gauge, "Race the GPU against the CPU", "Run the benchmark"};
    }

    void leave() override { worker_.request_stop(); }

    void update(Kit& ui) override {
        if (ui.pressed("Enter") && !worker_.pending()) {
            start();
        } else if (ui.pressed("Esc")) {
            worker_.request_stop();
        }
    }

    void draw_view(Kit& ui, Box area) override {
        area.Expand({-std::max(ImFloor((area.GetWidth() - ui.px(1100)) / 2), ui.px(4)), 0});
        ui.region("Races", area, Surface::panel, [&] {
            // The indent lines the headline up with the text inside the chart's cards.
            ImGui::Indent(ui.px(12));
            draw_headline(ui);
            ImGui::Unindent(ui.px(12));
            draw_race_chart(ui, report_.rounds);
        });
        ui.fact("benchmark", worker_.pending() ? "running" : "idle");
    }

    void draw_panel(Kit& ui) override {
        ui.text("GPU against CPU", Font::title);
        ui.note("Every engine steps the same soup, and their hashes must agree. A bar is the median of several runs.");
        ui.gap(2);
        if (worker_.pending()) {
            if (ui.button("Cancel", {.icon = icons::close, .keys = "Esc", .width = full_width})) {
                worker_.request_stop();
            }
            ui.progress(done_);
            ui.note(worker_.stop_requested() ? "Stopping…" : doing_);
        } else if (ui.button("Start", {.icon = icons::run,
                                       .keys = "Enter",
                                       .width = full_width,
                                       .emphasis = Emphasis::primary,
                                       .enabled = std::ranges::any_of(choices_, &Choice::wanted)})) {
            start();
        }
        ui.heading("Share");
        draw_share_buttons(ui, shell_, report_);
        ui.heading("Rule");
        ui.text(rule_with_name(shell_.rule()));
        ui.note("The one in the explorer.");
        ui.heading("Sizes");
        for (Choice& choice : choices_) {
            if (ui.toggle(to_string(choice.size), choice.wanted) && !started_) {
                list_races();
            }
        }
        ui.heading("Processor");
        ui.text(report_.processor);
        ui.heading("Device");
        const vulkan::DeviceInfo& device = shell_.device()->info();
        ui.text(device.name);
        ui.note(device.driver);
        if (device.is_software()) {
            ui.text("This Vulkan device is software that runs on the CPU, so its figures are not a GPU's.", Font::small,
                    palette::amber);
        }
    }

    [[nodiscard]] std::vector<Shortcut> shortcuts() const override {
        return {{"Benchmark", "Enter", "Start"}, {"Benchmark", "Esc", "Cancel"}};
    }

private:
    struct Choice {
        Size size;
        bool wanted;
    };
    struct Cancelled {};

    void draw_headline(Kit& ui) const {
        const std::string sentence = headline(report_.rounds);
        if (sentence.empty()) {
            ui.text(worker_.pending() ? "Measuring…" : "How fast is the GPU against the CPU?", Font::title,
                    palette::muted);
        } else {
            ui.text(sentence, Font::title, report_.agree() ? palette::text : palette::danger);
            ui.fact("headline", sentence);
        }
        // The explorer's rule may have changed since the run, so the report's own is shown.
        const Rule& rule = started_ && !report_.rounds.empty() ? report_.rounds.front().cells.rule : shell_.rule();
        ui.text(fmt::format("{}, from {}", rule_with_name(rule), report_.start), Font::body, palette::muted);
    }

    void list_races() {
        report_.rounds.clear();
        for (const Choice& choice : choices_) {
            if (choice.wanted) {
                report_.rounds.push_back({.cells = {.rule = shell_.rule(), .size = choice.size}});
            }
        }
    }

    void start() {
        list_races();
        started_ = true;
        done_ = 0;
        doing_.clear();
        worker_.start([this, rounds = report_.rounds](const std::stop_token& stop) { run_rounds(rounds, stop); },
                      [this] { shell_.post([this] { worker_.take(); }); });
    }

    /// Runs on the worker's thread.
    void run_rounds(const std::vector<BenchRound>& rounds, const std::stop_token& stop) {
        try {
            for (std::size_t index = 0; index < rounds.size(); ++index) {
                const auto share = [&](double done) {
                    return (static_cast<double>(index) + done) / static_cast<double>(rounds.size());
                };
                shell_.post(
                    [this, index, round = run_round(rounds[index], stop, share)] { report_.rounds[index] = round; });
            }
        } catch (const Cancelled&) {
            // The sizes that were finished stay on show.
        }
    }

    /// Frames are drawn only when this reports progress, so they take little from the engines.
    BenchRound run_round(BenchRound round, const std::stop_token& stop, const std::function<double(double)>& share) {
        const Rule rule = round.cells.rule;
        const Size size = round.cells.size;
        const auto progress = [&](const EngineInfo& engine, double done) {
            if (stop.stop_requested()) {
                throw Cancelled{};
            }
            shell_.post([this, all_done = share(done),
                         doing = fmt::format("Running {} at {}", engine_noun(engine), to_string(size))] {
                done_ = all_done;
                doing_ = doing;
            });
        };
        try {
            // Tuning cannot be interrupted, so it is kept short enough for Cancel to feel prompt.
            EngineRequest request = shell_.options().engine;
            request.tuning_seconds = std::min(request.tuning_seconds, 1.0);
            Lineup lineup = lineup_for(rule, size, request, shell_.device());
            round.absences = std::move(lineup.absences);
            BenchmarkJob job = soup_job(rule, size, {benchmark_density, benchmark_seed});
            job.seconds_per_run = 0.2;
            job.seconds_to_follow = 2;
            round.cells = run_benchmark(job, lineup.engines, progress);
        } catch (const RunError& error) {
            round.absences = {error.what()};
        }
        return round;
    }

    Shell& shell_;
    std::vector<Choice> choices_;
    BenchReport report_ = new_bench_report(describe_soup(benchmark_density, benchmark_seed));
    bool started_ = false;
    double done_ = 0;
    std::string doing_;
    BackgroundJob<> worker_;
};

} // namespace

std::unique_ptr<Activity> make_benchmark_activity(Shell& shell) {
    return std::make_unique<BenchmarkActivity>(shell);
}

} // namespace lifebreak
