#pragma once

#include "testing/process.hpp"
#include "world/geometry.hpp"

#include <functional>
#include <map>
#include <optional>

namespace lifebreak {

/// What the window wrote to LIFEBREAK_REPORT after a frame; docs/window.md lists the lines.
class Report {
public:
    explicit Report(std::string_view text);

    /// Empty if there is no such line.
    [[nodiscard]] std::string operator[](const std::string& name) const;
    /// 0 if there is no such line.
    [[nodiscard]] double number(const std::string& name) const;
    [[nodiscard]] std::optional<Rect> control(const std::string& name) const;

private:
    std::map<std::string, std::string> facts_;
};

struct Screen {
    Size size;
    /// As 0xRRGGBB.
    std::vector<std::uint32_t> pixels;

    [[nodiscard]] std::uint32_t at(Point pixel) const { return pixels.at(pixel.y * size.width + pixel.x); }
    [[nodiscard]] std::vector<std::uint32_t> within(Rect region) const;
};

enum class MouseButton { left = 1, middle, right };

struct TestDesktop {
    int colour_depth = 24;
    /// With one, the window does not lie at the screen's top left.
    bool window_manager = false;
    /// A Windows build, to run under Wine instead of this one.
    std::string windows_program;
};

/// The built program on an X server of its own, with the validation layer on, driven by real mouse and key events.
/// Waits give up after a minute by throwing, with the last report. Anything on standard error fails the test.
class TestWindow {
public:
    /// Settings, scores and screenshots go under `home`, or under a new folder. The window is 1100x760 unless the
    /// arguments have --window; it lies at the screen's top left, so its pixels are the screen's.
    explicit TestWindow(std::vector<std::string> arguments, const std::filesystem::path& home = {},
                        const std::vector<std::string>& environment = {}, const TestDesktop& desktop = {});
    TestWindow(const TestWindow&) = delete;
    TestWindow& operator=(const TestWindow&) = delete;
    ~TestWindow();

    /// The home folder, which is also the working folder.
    [[nodiscard]] const std::filesystem::path& home() const { return home_; }

    Report wait_until(std::string_view what, const std::function<bool(const Report&)>& holds) const;
    Report wait_for(const std::string& fact, const std::string& value) const;
    Report wait_for_part(const std::string& fact, const std::string& part) const;
    /// Once the window has dealt with everything that was sent to it so far.
    Report report() const;
    /// Waits for the control to be in sight.
    [[nodiscard]] Rect control(const std::string& name) const;
    [[nodiscard]] Screen screen() const;

    void move_to(Point pixel) const;
    void click(Point pixel, MouseButton button = MouseButton::left) const;
    void click(const std::string& control, MouseButton button = MouseButton::left) const;
    /// At that share of the control's width.
    void click_along(const std::string& control, double share) const;
    void drag(Point from, Point to, MouseButton button = MouseButton::left) const;
    /// Away from the user if positive.
    void turn_wheel(int notches) const;
    /// Each as xdotool spells it: "Return", "ctrl+z", "bracketleft".
    void press(const std::vector<std::string>& keys) const;
    void type(const std::string& text) const;
    /// Replaces the text of a field and presses Enter.
    void enter(const std::string& field, const std::string& text) const;
    void resize(Size size) const;
    /// As a file manager would.
    void drop_file(const std::string& path) const;
    /// As the window manager's close button would.
    void ask_to_close() const;
    void send_signal(int signal) const;
    /// Ends the X server, and waits for the program to end with it.
    void lose_display();
    /// Any other xdotool command, such as {"keydown", "Left"}.
    void xdotool(std::vector<std::string> arguments) const;
    /// Runs another program on the window's display, and returns what it printed.
    std::string run(std::vector<std::string> arguments) const;
    [[nodiscard]] std::string window_id() const;

    void set_clipboard(const std::string& text);
    [[nodiscard]] std::string clipboard() const;

    /// Waits for the program to end by itself, which it must do with that code.
    void expect_exit(int code = 0);
    /// Ctrl+Q, then the same.
    void quit();

private:
    [[nodiscard]] Command on_display(std::vector<std::string> arguments) const;
    [[nodiscard]] bool ended() const;
    void start_window_manager();

    ScratchFolder scratch_;
    std::filesystem::path home_;
    Process server_;
    std::string display_;
    std::vector<std::string> window_search_{"--class", "Lifebreak"};
    std::optional<Process> program_;
    std::optional<Process> clipboard_owner_;
    std::optional<Process> window_manager_;
};

[[nodiscard]] Point middle_of(Rect box);

} // namespace lifebreak
