#include "ui/benchmark/benchmark_activity.hpp"

#include "engines/lineup.hpp"
#include "rules/named_rules.hpp"
#include "rules/notation.hpp"
#include "ui/benchmark/race_chart.hpp"
#include "ui/shell.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <thread>

namespace lifebreak {
namespace {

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
        if (ui.pressed("Enter") && !running_) {
            start();
        } else if (ui.pressed("Esc")) {
            worker_.request_stop();
        }
    }

    void draw_view(Kit& ui, Box area) override {
        area.Expand({-std::max(ImFloor((area.GetWidth() - ui.px(1100)) / 2), ui.px(4)), 0});
        ui.region("Races", area, Surface::panel, [&] {
            Box title = Kit::reserve({full_width, ui.px(30)});
            ui.write(cut_left(title, ui.px(240)), "Cell updates a second", Font::title);
            ui.write(title, raced_rule_, Font::body, palette::muted, {1, 0.5F});
            draw_race_chart(ui, races_);
        });
        ui.fact("benchmark", running_ ? "running" : "idle");
    }

    void draw_panel(Kit& ui) override {
        ui.text("GPU against CPU", Font::title);
        ui.note(
            "Every engine steps the same soup, and their hashes must agree. A bar is the median of several runs, and "
            "the number on it compares it with the slowest. The mark beyond it is the most that the device's logic "
            "operations allow.");
        ui.gap(2);
        if (running_) {
            if (ui.button("Cancel", {.icon = icons::close, .keys = "Esc", .width = full_width})) {
                worker_.request_stop();
            }
            ui.progress(done_);
            ui.note(worker_.get_stop_token().stop_requested() ? "Stopping…" : doing_);
        } else if (ui.button("Start", {.icon = icons::run,
                                       .keys = "Enter",
                                       .width = full_width,
                                       .emphasis = Emphasis::primary,
                                       .enabled = std::ranges::any_of(choices_, &Choice::wanted)})) {
            start();
        }
        ui.heading("Rule");
        ui.text(describe_rule());
        ui.note("The one in the explorer.");
        ui.heading("Sizes");
        for (Choice& choice : choices_) {
            if (ui.toggle(to_string(choice.size), choice.wanted) && raced_rule_.empty()) {
                list_races();
            }
        }
        ui.heading("Device");
        const vulkan::DeviceInfo& device = shell_.device()->info();
        ui.text(device.name);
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

    [[nodiscard]] std::string describe_rule() const {
        const auto name = name_of(shell_.rule());
        return to_string(shell_.rule()) + (name ? fmt::format(" ({})", *name) : "");
    }

    void list_races() {
        races_.clear();
        for (const Choice& choice : choices_) {
            if (choice.wanted) {
                races_.push_back({choice.size});
            }
        }
    }

    void start() {
        list_races();
        raced_rule_ = describe_rule();
        running_ = true;
        done_ = 0;
        doing_.clear();
        worker_ = std::jthread{[this, rule = shell_.rule(), races = races_](const std::stop_token& stop) {
            try {
                for (std::size_t index = 0; index < races.size(); ++index) {
                    const auto share = [&](double done) {
                        return (static_cast<double>(index) + done) / static_cast<double>(races.size());
                    };
                    shell_.post(
                        [this, index, race = run_race(rule, races[index].size, stop, share)] { races_[index] = race; });
                }
            } catch (const Cancelled&) {
                // The sizes that were finished stay on show.
            } catch (const std::exception&) {
                shell_.post([failure = std::current_exception()] { std::rethrow_exception(failure); });
            }
            shell_.post([this] { running_ = false; });
        }};
    }

    /// On the worker's thread. Frames are drawn only when it reports, so they take little from the engines.
    Race run_race(const Rule& rule, Size size, const std::stop_token& stop,
                  const std::function<double(double)>& share) {
        const auto progress = [&](const EngineInfo& engine, double done) {
            if (stop.stop_requested()) {
                throw Cancelled{};
            }
            shell_.post([this, all_done = share(done),
                         doing = fmt::format("The {} engine at {}", engine.name, to_string(size))] {
                done_ = all_done;
                doing_ = doing;
            });
        };
        Race race{size};
        try {
            // Tuning cannot be interrupted, so it is kept short enough for Cancel to feel prompt.
            EngineRequest request = shell_.options().engine;
            request.tuning_seconds = std::min(request.tuning_seconds, 1.0);
            Lineup lineup = lineup_for(rule, size, request, shell_.device());
            race.absences = std::move(lineup.absences);
            BenchmarkJob job = soup_job(rule, size, {0.5, 1});
            job.seconds_per_run = 0.2;
            race.result = run_benchmark(job, lineup.engines, progress);
        } catch (const RunError& error) {
            race.absences = {error.what()};
        }
        return race;
    }

    Shell& shell_;
    std::vector<Choice> choices_;
    std::vector<Race> races_;
    std::string raced_rule_;
    bool running_ = false;
    double done_ = 0;
    std::string doing_;
    std::jthread worker_;
};

} // namespace

std::unique_ptr<Activity> make_benchmark_activity(Shell& shell) {
    return std::make_unique<BenchmarkActivity>(shell);
}

} // namespace lifebreak
