#include "testing/window/desktop.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace lifebreak {
namespace {

class Connection {
public:
    explicit Connection(const std::string& name) : display_{XOpenDisplay(name.c_str()), XCloseDisplay} {
        if (!display_) {
            throw std::runtime_error("cannot open display " + name);
        }
    }

    [[nodiscard]] Display* get() const { return display_.get(); }
    [[nodiscard]] long atom(const char* name) const { return static_cast<long>(XInternAtom(get(), name, False)); }

    void send(Window to, const char* type, std::array<long, 5> words) const {
        XEvent event{
            .xclient = {
                .type = ClientMessage, .window = to, .message_type = static_cast<Atom>(atom(type)), .format = 32}};
        std::ranges::copy(words, event.xclient.data.l);
        XSendEvent(get(), to, False, NoEventMask, &event);
    }

    [[nodiscard]] XEvent next(int type) const {
        XEvent event{};
        while (XCheckTypedEvent(get(), type, &event) == False) {
            if (pollfd socket{.fd = XConnectionNumber(get()), .events = POLLIN}; poll(&socket, 1, 60'000) <= 0) {
                throw std::runtime_error("the window did not take the drop");
            }
        }
        return event;
    }

private:
    std::unique_ptr<Display, int (*)(Display*)> display_;
};

} // namespace

void drop_on_window(const std::string& display, unsigned long window, const std::string& path) {
    const Connection x{display};
    const Window source = XCreateSimpleWindow(x.get(), XDefaultRootWindow(x.get()), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(x.get(), x.atom("XdndSelection"), source, CurrentTime);
    constexpr long version = 5;
    x.send(window, "XdndEnter", {static_cast<long>(source), version << 24, x.atom("text/uri-list")});
    x.send(window, "XdndDrop", {static_cast<long>(source)});

    const XSelectionRequestEvent request = x.next(SelectionRequest).xselectionrequest;
    const std::string list = "file://" + path + "\r\n";
    XChangeProperty(x.get(), request.requestor, request.property, request.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(list.data()), static_cast<int>(list.size()));
    XEvent reply{.xselection = {.type = SelectionNotify,
                                .requestor = request.requestor,
                                .selection = request.selection,
                                .target = request.target,
                                .property = request.property}};
    XSendEvent(x.get(), request.requestor, False, NoEventMask, &reply);
    // XdndFinished.
    static_cast<void>(x.next(ClientMessage));
}

std::vector<std::uint32_t> read_screen(const std::string& display, int width, int height) {
    const Connection x{display};
    XImage* image = XGetImage(x.get(), XDefaultRootWindow(x.get()), 0, 0, width, height, AllPlanes, ZPixmap);
    std::vector<std::uint32_t> pixels;
    pixels.reserve(static_cast<std::size_t>(width) * height);
    for (int index = 0; index < width * height; ++index) {
        pixels.push_back(XGetPixel(image, index % width, index / width) & 0xffffff);
    }
    XDestroyImage(image);
    return pixels;
}

void ask_window_to_close(const std::string& display, unsigned long window) {
    const Connection x{display};
    x.send(window, "WM_PROTOCOLS", {x.atom("WM_DELETE_WINDOW")});
}

} // namespace lifebreak
