#include "ui/explorer/rule_preview.hpp"
#include "ui/explorer/workbench.hpp"
#include "ui/rule_editor/rule_editor.hpp"

namespace lifebreak {
namespace {

class RulePanel final : public Panel {
public:
    void update(Kit& ui, const Workbench& bench) override {
        if (const auto rule = editor_.handle_keys(ui, bench.session.status().rule)) {
            bench.session.set_rule(*rule);
        }
    }

    void draw(Kit& ui, const Workbench& bench) override {
        const WorldStatus& status = bench.session.status();
        std::function<void(const Preset&)> start_preset;
        if (presets_restart_) {
            start_preset = [&](const Preset& preset) {
                WorldRequest request = request_for(preset);
                request.size = request.file ? std::nullopt : std::optional{status.size};
                bench.files.start_over(request);
            };
        }
        if (const auto rule = editor_.draw(ui, status.rule, start_preset)) {
            bench.session.set_rule(*rule);
        }
        if (!preview_) {
            preview_.emplace(bench.shell, bench.session);
        }
        preview_->draw(ui, bench.view, editor_.hovered());
        ui.heading("Start again");
        const float half = Kit::share(2);
        bench.actions.button(ui, "Random fill", {.width = half});
        ImGui::SameLine();
        bench.actions.button(ui, "Reset", {.width = full_width}, "Same start");
        ui.toggle("Presets bring their own cells", presets_restart_,
                  "Otherwise choosing a preset changes only the rule.");
    }

private:
    RuleEditor editor_;
    std::optional<RulePreview> preview_;
    bool presets_restart_ = true;
};

} // namespace

std::unique_ptr<Panel> make_rule_panel() {
    return std::make_unique<RulePanel>();
}

} // namespace lifebreak
