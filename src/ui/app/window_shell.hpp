#pragma once

#include "ui/app/notices.hpp"
#include "ui/app/speaker.hpp"
#include "ui/tab/shell.hpp"

#include <filesystem>
#include <mutex>

namespace lifebreak {

/// Owns the tabs, and draws what lies around them: the top bar, the side panel, the notices and the help.
class WindowShell final : public Shell {
public:
    WindowShell(WindowOptions options, NativeWindow& window, std::shared_ptr<vulkan::Device> device);
    ~WindowShell() override;

    [[nodiscard]] const WindowOptions& options() const override { return options_; }
    [[nodiscard]] NativeWindow& window() const override { return window_; }
    [[nodiscard]] const std::shared_ptr<vulkan::Device>& device() const override { return device_; }
    [[nodiscard]] EngineFactory engines(EngineKind kind) const override;
    [[nodiscard]] const FrameFigures& frames() const override { return frames_; }
    [[nodiscard]] Settings& settings() override { return settings_; }
    [[nodiscard]] const Rule& rule() const override { return rule_; }
    void set_rule(const Rule& rule) override { rule_ = rule; }

    [[nodiscard]] bool shows_clean_view() const override { return clean_view_; }
    void notify(std::string_view text, NoticeKind kind) override;
    void play(std::span<const Note> notes) override;
    bool attempt(const std::function<void()>& action) override;
    void post(std::function<void()> action) override;
    void wake() override;

    [[nodiscard]] const std::vector<std::unique_ptr<Activity>>& activities() const override { return activities_; }
    void show(Activity& activity) override;
    void open_file(const std::string& path) override;
    void quit() override;
    void take_screenshot(const Box& region) override { screenshot_ = region; }

    // For the window's loop.
    void start(std::unique_ptr<Activity> explorer);
    void draw(Kit& ui, FrameFigures frames);
    /// Does what was posted, for when no frame can be drawn.
    void run_posted();
    [[nodiscard]] bool take_wake_up();
    [[nodiscard]] std::optional<Box> take_screenshot_request() { return std::exchange(screenshot_, std::nullopt); }
    [[nodiscard]] bool finished() const { return finished_; }
    /// Whether a key or a button has been pressed, or the world has run. If not, the window holds nothing new.
    [[nodiscard]] bool has_been_used() const { return used_; }

private:
    void handle_keys(const Kit& ui);
    void draw_top_bar(Kit& ui, Box bar);
    void save_changed_settings();

    WindowOptions options_;
    NativeWindow& window_;
    std::shared_ptr<vulkan::Device> device_;
    std::optional<std::filesystem::path> settings_file_;
    Settings settings_;
    Settings saved_settings_;
    Rule rule_;
    FrameFigures frames_;
    Notices notices_;
    Speaker speaker_;
    std::optional<Box> screenshot_;
    bool clean_view_ = false;
    bool panel_shown_ = true;
    bool help_shown_ = false;
    bool finished_ = false;
    bool used_ = false;

    std::mutex posting_;
    std::vector<std::function<void()>> posted_;
    bool woken_ = false;

    /// Declared last and so destroyed first, because their threads use the members above.
    std::vector<std::unique_ptr<Activity>> activities_;
    Activity* front_ = nullptr;
};

} // namespace lifebreak
