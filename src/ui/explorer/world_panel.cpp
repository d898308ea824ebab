#include "support/text.hpp"
#include "ui/explorer/workbench.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// A field with a button beside it. Returns whether either was used.
bool field_with_button(Kit& ui, std::string_view name, std::string& text, std::string_view hint, std::string_view verb,
                       std::string_view tip) {
    const bool entered = ui.field(name, text, {.hint = hint, .width = Kit::share(1) - ui.px(86)}).entered;
    ImGui::SameLine();
    return ui.button(verb, {.tip = tip, .width = full_width, .enabled = !text.empty()}) || entered;
}

std::uint64_t parse_generation(std::string text, std::uint64_t now) {
    const std::string typed = text;
    std::erase(text, ' ');
    // Commas are only taken as the window itself writes them, since "1,5" may mean one and a half.
    const std::string grouped = text.substr(text.starts_with('+') ? 1 : 0);
    std::string digits = grouped;
    std::erase(digits, ',');
    const auto number = to_number<std::uint64_t>(digits);
    const std::uint64_t base = text.starts_with('+') ? now : 0;
    if (!number || (digits != grouped && with_commas(*number) != grouped) || base + *number < base) {
        throw InputError(
            fmt::format("bad generation {}: expected a whole number, as in 1000, or +1000 from now", in_quotes(typed)));
    }
    return base + *number;
}

class WorldPanel final : public Panel {
public:
    void draw(Kit& ui, const Workbench& bench) override {
        Session& session = bench.session;
        const WorldStatus& status = session.status();
        ui.heading("Size");
        if (std::exchange(shown_size_, status.size) != status.size) {
            size_text_ = to_string(status.size);
        }
        if (field_with_button(ui, "Size", size_text_, "4096x4096", "Resize",
                              "Cells keep their place round the middle.")) {
            bench.shell.attempt([&] { session.resize(parse_size(size_text_)); });
        }
        ui.note(fmt::format("{} cells on a torus: opposite edges meet.", with_commas(status.size.area())));

        ui.heading("Go to generation");
        if (status.goal) {
            bench.actions.button(ui, "Run or pause", {.icon = icons::close, .width = full_width},
                                 "Stop going to " + with_commas(*status.goal));
        } else if (field_with_button(ui, "Generation", generation_text_, "1000, or +1000 from now", "Go",
                                     "A generation on the timeline comes back as it was.")) {
            bench.shell.attempt([&] { session.go_to(parse_generation(generation_text_, status.generation)); });
        }
        ui.slider("Stride of the Tab key", bench.transport.stride(), 1, 100'000,
                  {.value_text = with_commas(bench.transport.stride()) + " generations", .logarithmic = true});

        ui.heading("Engine");
        draw_engines(ui, session);

        if (!status.comments.empty()) {
            ui.heading("Notes");
            // A file may carry megabytes of comments, so only their beginning is shown.
            for (const std::string& line :
                 std::span{status.comments}.first(std::min<std::size_t>(status.comments.size(), 200))) {
                ui.note(trimmed(std::string_view{line}.substr(std::min<std::size_t>(line.size(), 2), 1000)));
            }
        }
    }

private:
    static void draw_engines(Kit& ui, Session& session) {
        constexpr std::array kinds{EngineKind::gpu, EngineKind::cpu, EngineKind::reference};
        constexpr auto names = std::to_array<std::string_view>({"GPU", "CPU", "Reference"});
        constexpr auto tips = std::to_array<std::string_view>(
            {"Vulkan compute shaders", "SIMD on every core", "One cell at a time: slow, and plainly correct"});
        const EngineInfo& engine = session.status().engine;
        int chosen = static_cast<int>(std::ranges::find(kinds, engine.kind) - kinds.begin());
        if (ui.segments(names, chosen, tips)) {
            session.switch_engine(kinds.at(chosen));
        }
        ui.note(fmt::format("On {}. Every engine gives the same cells.", engine.device));
        if (engine.tuned) {
            ui.note(fmt::format("Tuned for this device: {}.", engine.method));
        }
        ui.value_row("Hash", session.status().counted && !session.status().running
                                 ? hash_text(session.status().census.hash)
                                 : "when paused");
    }

    Size shown_size_;
    std::string size_text_;
    std::string generation_text_;
};

} // namespace

std::unique_ptr<Panel> make_world_panel() {
    return std::make_unique<WorldPanel>();
}

} // namespace lifebreak
