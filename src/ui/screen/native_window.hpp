#pragma once

#include "vulkan/device.hpp"
#include "world/geometry.hpp"

#include <optional>

struct GLFWwindow;

namespace lifebreak {

/// The window system's window. Only the main thread may use it, except for `wake`.
class NativeWindow {
public:
    /// Hidden until `show`. Without a size, it takes one that suits the monitor. Throws a RunError with no display.
    explicit NativeWindow(std::optional<Size> size);
    NativeWindow(const NativeWindow&) = delete;
    NativeWindow& operator=(const NativeWindow&) = delete;
    ~NativeWindow();

    /// The device that `wanted` names if it can draw here, and otherwise the best one that can.
    [[nodiscard]] std::shared_ptr<vulkan::Device> open_device(std::string_view wanted) const;
    /// Ends a wait for events.
    static void wake();

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }
    /// The size in pixels, which is zero while the window is minimised.
    [[nodiscard]] Size pixels() const;
    /// The pixels that the desktop wants for each pixel of a classic monitor.
    [[nodiscard]] float content_scale() const;
    [[nodiscard]] static double refresh_rate();

    void show();
    /// Restores it if it is minimised.
    void call_for_attention();
    void set_title(const std::string& title);
    void toggle_full_screen();
    /// Whether the user has tried to close the window since the last call.
    [[nodiscard]] bool take_close_request();

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    GLFWwindow* handle_ = nullptr;
    std::string title_;
    Rect windowed_;
};

} // namespace lifebreak
