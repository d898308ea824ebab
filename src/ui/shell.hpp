#pragma once

#include "ui/activity.hpp"
#include "ui/notices.hpp"
#include "ui/settings.hpp"
#include "ui/window.hpp"

#include <mutex>

namespace lifebreak {

class NativeWindow;

struct FrameFigures {
    double per_second = 0;
    /// The work of one frame, without the wait for the next.
    double seconds = 0;
};

/// The frame around the activities, and what it offers them. Only `post` and `wake` may be called off the main thread.
class Shell {
public:
    Shell(WindowOptions options, NativeWindow& window, std::shared_ptr<vulkan::Device> device);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    [[nodiscard]] const WindowOptions& options() const { return options_; }
    [[nodiscard]] NativeWindow& window() const { return window_; }
    [[nodiscard]] const std::shared_ptr<vulkan::Device>& device() const { return device_; }
    /// They share the window's device where that is the one to step on, so that cells are drawn where they lie.
    [[nodiscard]] EngineFactory engines(EngineKind kind) const;
    [[nodiscard]] const FrameFigures& frames() const { return frames_; }
    /// Saved by themselves when they change.
    [[nodiscard]] Settings& settings() { return settings_; }
    /// The rule in the explorer.
    [[nodiscard]] const Rule& rule() const { return rule_; }
    void set_rule(const Rule& rule) { rule_ = rule; }

    void notify(std::string_view text, NoticeKind kind = NoticeKind::success);
    /// Runs `action`, and turns an Error or a lack of memory into a notice. Returns whether it went well.
    bool attempt(const std::function<void()>& action);
    /// Attempts `action` on the main thread, before the next frame.
    void post(std::function<void()> action);
    /// Asks for a frame.
    void wake();

    [[nodiscard]] const std::vector<std::unique_ptr<Activity>>& activities() const { return activities_; }
    void show(Activity& activity);
    void open_file(const std::string& path);
    /// Unless an activity objects.
    void quit();
    /// Saves that part of this frame as a PNG file, and says where.
    void take_screenshot(const Box& region) { screenshot_ = region; }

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
    std::optional<Box> screenshot_;
    bool panel_shown_ = true;
    bool help_shown_ = false;
    bool finished_ = false;
    bool used_ = false;

    std::mutex posting_;
    std::vector<std::function<void()>> posted_;
    bool woken_ = false;

    /// Last, because their threads use the rest.
    std::vector<std::unique_ptr<Activity>> activities_;
    Activity* front_ = nullptr;
};

} // namespace lifebreak
