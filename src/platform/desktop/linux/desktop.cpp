#include "platform/desktop/desktop.hpp"

#include "platform/desktop/file_chooser.hpp"

// A Linux desktop opens no console for a program, and keeps its standard error in the session's log.
namespace lifebreak::platform {

void become_desktop_program() {}

void show_error_on_desktop(std::string_view /*message*/) {}

FileChooser system_file_chooser() {
    return nullptr;
}

} // namespace lifebreak::platform
