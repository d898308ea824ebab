#include "ui/screen/native_window.hpp"

#include "ui/screen/swapchain.hpp"

#include <lifebreak/error.hpp>

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace lifebreak {
namespace {

std::string glfw_failure() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

Size size_for_monitor() {
    Size size{1440, 860};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        int width = 0;
        int height = 0;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
        size = {std::min(width, std::max(width * 4 / 5, 1280)), std::min(height, std::max(height * 4 / 5, 720))};
    }
    return size;
}

} // namespace

NativeWindow::NativeWindow(std::optional<Size> size) {
#ifdef GLFW_PLATFORM_X11
    // From version 3.4 GLFW tries Wayland first, whose library complains on standard error where there is none.
    if (std::getenv("WAYLAND_DISPLAY") == nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
    if (glfwInit() == GLFW_FALSE) {
        throw RunError(fmt::format("there is no display to open a window on ({}).\n"
                                   "`lifebreak run` and `lifebreak bench` need none.",
                                   glfw_failure()));
    }
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Lifebreak");
    const Size chosen = size ? *size : size_for_monitor();
    handle_ = glfwCreateWindow(static_cast<int>(chosen.width), static_cast<int>(chosen.height), "Lifebreak", nullptr,
                               nullptr);
    if (handle_ == nullptr) {
        const std::string failure = glfw_failure();
        glfwTerminate();
        throw RunError("cannot open a window: " + failure);
    }
}

NativeWindow::~NativeWindow() {
    glfwTerminate();
}

std::shared_ptr<vulkan::Device> NativeWindow::open_device(std::string_view wanted) const {
    std::uint32_t count = 0;
    const char** extensions = glfwGetRequiredInstanceExtensions(&count);
    // Without a driver there are no extensions either, and making the instance then gives the clearer error.
    auto instance = std::make_shared<const vulkan::Instance>(vulkan::InstanceOptions{{extensions, extensions + count}});
    const auto families_of = [&](const vulkan::DeviceInfo& device) {
        return count == 0 ? std::vector<std::uint32_t>{} : presenting_families(*instance, device.index, handle_);
    };
    std::vector<vulkan::DeviceInfo> devices = instance->devices();
    const vulkan::DeviceInfo& preferred = choose_device(devices, wanted);
    for (vulkan::DeviceInfo& device : devices) {
        if (device.problem.empty() && families_of(device).empty()) {
            device.problem = "it cannot show pictures on this display";
        }
    }
    // A hybrid laptop's best device may not reach the screen. It still steps the world, and another one draws.
    const vulkan::DeviceInfo& chosen = preferred.problem.empty() ? preferred : choose_device(devices, "");
    return std::make_shared<vulkan::Device>(instance, chosen, families_of(chosen));
}

void NativeWindow::wake() {
    glfwPostEmptyEvent();
}

Size NativeWindow::pixels() const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(handle_, &width, &height);
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE ? Size{} : Size{width, height};
}

float NativeWindow::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale;
}

double NativeWindow::refresh_rate() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return std::max(mode != nullptr ? mode->refreshRate : 0, 60);
}

void NativeWindow::show() {
    glfwShowWindow(handle_);
}

void NativeWindow::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(handle_, title.c_str());
    }
}

void NativeWindow::toggle_full_screen() {
    if (glfwGetWindowMonitor(handle_) != nullptr) {
        glfwSetWindowMonitor(handle_, nullptr, static_cast<int>(windowed_.x), static_cast<int>(windowed_.y),
                             static_cast<int>(windowed_.width), static_cast<int>(windowed_.height), GLFW_DONT_CARE);
    } else if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        glfwGetWindowPos(handle_, &x, &y);
        glfwGetWindowSize(handle_, &width, &height);
        windowed_ = {x, y, width, height};
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

bool NativeWindow::take_close_request() {
    const bool requested = glfwWindowShouldClose(handle_) == GLFW_TRUE;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    return requested;
}

std::string NativeWindow::clipboard() const {
    const char* text = glfwGetClipboardString(handle_);
    return text != nullptr ? text : "";
}

void NativeWindow::set_clipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

} // namespace lifebreak
