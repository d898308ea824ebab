#include "testing/window/test_window.hpp"

#include "support/text.hpp"
#include "testing/waiting.hpp"
#include "testing/window/desktop.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <sstream>
#include <thread>

namespace lifebreak {
namespace {

std::string output_of(const Command& command) {
    const Outcome outcome = run_process(command);
    if (outcome.exit_code != 0) {
        throw std::runtime_error(fmt::format("{} failed: {}", command.arguments.front(), outcome.errors));
    }
    return outcome.output;
}

std::string button_number(MouseButton button) {
    return std::to_string(static_cast<int>(button));
}

} // namespace

Report::Report(std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
        if (const std::size_t tab = line.find('\t'); tab != std::string_view::npos) {
            // Of two controls with one name, the later lies on top.
            facts_[std::string{line.substr(0, tab)}] = line.substr(tab + 1);
        }
    }
}

std::string Report::operator[](const std::string& name) const {
    const auto found = facts_.find(name);
    return found == facts_.end() ? "" : found->second;
}

double Report::number(const std::string& name) const {
    return to_number<double>((*this)[name]).value_or(0);
}

std::optional<Rect> Report::control(const std::string& name) const {
    Rect box;
    std::istringstream numbers{(*this)["control " + name]};
    return numbers >> box.x >> box.y >> box.width >> box.height ? std::optional{box} : std::nullopt;
}

std::vector<std::uint32_t> Screen::within(Rect region) const {
    std::vector<std::uint32_t> part;
    for (std::int64_t index = 0; index < region.size().area(); ++index) {
        part.push_back(at({region.x + index % region.width, region.y + index / region.width}));
    }
    return part;
}

namespace {

/// A loaded machine may be slow enough over Ctrl-C for the program to say so.
std::string without_notices_of_stopping(std::string errors) {
    while (errors.starts_with("lifebreak: stopping;") && errors.find('\n') != std::string::npos) {
        errors.erase(0, errors.find('\n') + 1);
    }
    return errors;
}

} // namespace

TestWindow::TestWindow(std::vector<std::string> arguments, const std::filesystem::path& home,
                       const std::vector<std::string>& environment, const TestDesktop& desktop)
    : home_{home.empty() ? scratch_.path() / "home" : home}, server_{
                                                                 {{"Xvfb", "-displayfd", "1", "-screen", "0",
                                                                   fmt::format("2048x1200x{}", desktop.colour_depth),
                                                                   "-nolisten", "tcp", "-noreset"}}} {
    if (!comes_true([&] { return server_.output_so_far().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + server_.errors_so_far());
    }
    display_ = fmt::format(":{}", trimmed(server_.output_so_far()));
    std::filesystem::create_directories(home_);
    if (desktop.window_manager) {
        start_window_manager();
    }
    // A subcommand, such as replay --watch, has no such option.
    if (std::ranges::count(arguments, "--window") == 0 && std::ranges::count(arguments, "--watch") == 0) {
        arguments.insert(arguments.end(), {"--window", "1100x760"});
    }
    const bool under_wine = !desktop.windows_program.empty();
    if (under_wine) {
        // Wine makes hidden windows of the same class.
        window_search_ = {"--onlyvisible", "--class", "lifebreak.exe"};
        // Wine passes on no layers.
        arguments.insert(arguments.begin(), {"LIFEBREAK_VALIDATE=0", "wine", desktop.windows_program});
    } else {
        arguments.insert(arguments.begin(), LIFEBREAK_PROGRAM);
    }
    arguments.insert(arguments.begin(), {"env", "--chdir", home_});
    Command command = on_display(std::move(arguments));
    // Drivers keep their compiled shaders in the cache folder, which is worth sharing between tests.
    const std::filesystem::path cache = std::filesystem::path{LIFEBREAK_PROGRAM}.parent_path() / "tests" / "cache";
    command.environment.insert(command.environment.end(),
                               {"LIFEBREAK_VALIDATE=1", "LIFEBREAK_REPORT=" + scratch_ / "report",
                                "HOME=" + home_.string(), "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                "XDG_CACHE_HOME=" + cache.string(), "XDG_RUNTIME_DIR=" + scratch_.path().string()});
    command.environment.insert(command.environment.end(), environment.begin(), environment.end());
    program_.emplace(command);
    wait_until("the first frames", [](const Report& report) { return report.number("frame") > 0; });
    if (under_wine) {
        // Wine leaves room for a frame that nobody draws.
        xdotool({"windowmove", "--sync", window_id(), "0", "0"});
    }
    // With no window manager, keys go to the window under the pointer.
    move_to({2, 2});
}

TestWindow::~TestWindow() {
    if (program_) {
        EXPECT_EQ(without_notices_of_stopping(program_->errors_so_far()), "");
    }
    program_.reset();
    clipboard_owner_.reset();
    window_manager_.reset();
    // Asked nicely, the server removes its socket.
    server_.send_signal(SIGTERM);
    server_.wait();
}

Report TestWindow::wait_until(std::string_view what, const std::function<bool(const Report&)>& holds) const {
    std::string text;
    bool held = false;
    const bool in_time = comes_true([&] {
        text = std::filesystem::exists(scratch_ / "report") ? contents_of(scratch_ / "report") : "";
        held = holds(Report{text});
        return held || ended();
    });
    if (!in_time || !held) {
        throw std::runtime_error(fmt::format("gave up waiting for {}\nstandard error:\n{}\nthe last report:\n{}", what,
                                             program_->errors_so_far(), text));
    }
    return Report{text};
}

Report TestWindow::wait_for(const std::string& fact, const std::string& value) const {
    return wait_until(fmt::format("{} to be '{}'", fact, value),
                      [&](const Report& report) { return report[fact] == value; });
}

Report TestWindow::wait_for_part(const std::string& fact, const std::string& part) const {
    return wait_until(fmt::format("{} to hold '{}'", fact, part),
                      [&](const Report& report) { return report[fact].find(part) != std::string::npos; });
}

Report TestWindow::report() const {
    // Events keep their order, so a key that does nothing marks the end of those before it.
    const auto before = wait_until("a report", [](const Report&) { return true; });
    const std::string mark = before["last key"] == "F7" ? "F8" : "F7";
    press({mark});
    return wait_until("the window to settle", [&](const Report& report) {
        return report["last key"] == mark && report["settled"] == "yes" && report["gliding"].empty();
    });
}

Rect TestWindow::control(const std::string& name) const {
    report();
    const auto in_sight = [&](const Report& report) { return report.control(name) && report["settled"] == "yes"; };
    return *wait_until("the control " + name, in_sight).control(name);
}

Screen TestWindow::screen() const {
    const Size size = parse_size(report()["window"]);
    return {size, read_screen(display_, static_cast<int>(size.width), static_cast<int>(size.height))};
}

void TestWindow::move_to(Point pixel) const {
    xdotool({"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)});
}

void TestWindow::click(Point pixel, MouseButton button) const {
    xdotool({"mousemove", std::to_string(pixel.x), std::to_string(pixel.y), "click", "--delay", "0",
             button_number(button)});
}

void TestWindow::click(const std::string& control, MouseButton button) const {
    click(middle_of(this->control(control)), button);
}

void TestWindow::click_along(const std::string& control, double share) const {
    const Rect box = this->control(control);
    click(Point{box.x + std::llround(share * static_cast<double>(box.width - 1)), middle_of(box).y});
}

void TestWindow::drag(Point from, Point to, MouseButton button) const {
    move_to(from);
    xdotool({"mousedown", button_number(button), "mousemove", std::to_string(to.x), std::to_string(to.y), "mouseup",
             button_number(button)});
}

void TestWindow::turn_wheel(int notches) const {
    xdotool({"click", "--delay", "1", "--repeat", std::to_string(std::abs(notches)), notches > 0 ? "4" : "5"});
}

void TestWindow::press(const std::vector<std::string>& keys) const {
    // GLFW takes a key that comes straight back down for one that is being held.
    std::vector<std::string> arguments{"key", "--delay", keys.size() > 1 ? "60" : "0"};
    arguments.insert(arguments.end(), keys.begin(), keys.end());
    xdotool(arguments);
}

void TestWindow::type(const std::string& text) const {
    xdotool({"type", "--delay", "0", "--", text});
}

void TestWindow::enter(const std::string& field, const std::string& text) const {
    click(field);
    wait_for("editing", field);
    press({"ctrl+a"});
    type(text);
    press({"Return"});
}

void TestWindow::resize(Size size) const {
    xdotool({"windowsize", window_id(), std::to_string(size.width), std::to_string(size.height)});
}

void TestWindow::drop_file(const std::string& path) const {
    drop_on_window(display_, std::stoul(window_id()), path);
}

void TestWindow::ask_to_close() const {
    ask_window_to_close(display_, std::stoul(window_id()));
}

void TestWindow::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    run(std::move(arguments));
}

std::string TestWindow::run(std::vector<std::string> arguments) const {
    return output_of(on_display(std::move(arguments)));
}

void TestWindow::start_window_manager() {
    Command command = on_display({"openbox", "--startup", "echo ready"});
    command.environment.push_back("HOME=" + home_.string());
    window_manager_.emplace(command);
    ASSERT_TRUE(comes_true([&] { return !window_manager_->output_so_far().empty(); }));
}

void TestWindow::set_clipboard(const std::string& text) {
    Command command = on_display({"xclip", "-quiet", "-selection", "clipboard"});
    command.input = text;
    clipboard_owner_.emplace(command);
    ASSERT_TRUE(comes_true([&] { return clipboard() == text; }));
}

std::string TestWindow::clipboard() const {
    return run_process(on_display({"timeout", "10", "xclip", "-out", "-selection", "clipboard"})).output;
}

void TestWindow::send_signal(int signal) const {
    program_->send_signal(signal);
}

void TestWindow::lose_display() {
    server_.send_signal(SIGTERM);
    EXPECT_TRUE(comes_true([&] { return ended(); }));
    program_.reset();
}

void TestWindow::expect_exit(int code) {
    ASSERT_TRUE(comes_true([&] { return ended(); })) << contents_of(scratch_ / "report");
    const Outcome outcome = program_->wait();
    program_.reset();
    EXPECT_EQ(outcome.exit_code, code);
    EXPECT_EQ(without_notices_of_stopping(outcome.errors), "");
}

void TestWindow::quit() {
    press({"ctrl+q"});
    expect_exit();
}

Command TestWindow::on_display(std::vector<std::string> arguments) const {
    return {std::move(arguments), {"DISPLAY=" + display_, "WAYLAND_DISPLAY"}};
}

std::string TestWindow::window_id() const {
    std::vector<std::string> search{"xdotool", "search", "--limit", "1"};
    search.insert(search.end(), window_search_.begin(), window_search_.end());
    return std::string{trimmed(run(search))};
}

bool TestWindow::ended() const {
    siginfo_t child{};
    waitid(P_PID, program_->id(), &child, WEXITED | WNOHANG | WNOWAIT);
    return child.si_pid != 0;
}

Point middle_of(Rect box) {
    return {box.x + box.width / 2, box.y + box.height / 2};
}

} // namespace lifebreak
