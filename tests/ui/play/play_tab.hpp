#pragma once

#include "game/settings.hpp"
#include "testing/window/test_window.hpp"

namespace lifebreak {

inline Report wait_for_more_than(const TestWindow& window, const std::string& fact, double least) {
    return window.wait_until(fact + " to grow", [&](const Report& report) { return report.number(fact) > least; });
}

/// Returns once the field has moved to fill the window.
inline void start_playing(const TestWindow& window) {
    window.press({"space"});
    window.wait_until("the panel to go", [](const Report& report) { return !report.control("Game speed"); });
}

/// The pixel that shows that place of the field.
inline Point on_field(const TestWindow& window, int x, int y) {
    const Rect field = window.control("Field");
    return {field.x + field.width * x / field_width, field.y + field.height * y / field_height};
}

/// Waits for more than silence in the file that SDL's disk driver writes.
inline void wait_for_sound_in(const TestWindow& window, const std::filesystem::path& heard) {
    window.wait_until("a sound", [&](const Report&) {
        return std::filesystem::exists(heard) && contents_of(heard).find_first_not_of('\0') != std::string::npos;
    });
}

/// Waits for the one file that the window saves in a folder of that name.
inline std::string saved_in(const TestWindow& window, const std::string& folder) {
    window.wait_for_part("notice", folder);
    for (const auto& entry : std::filesystem::recursive_directory_iterator{window.home()}) {
        if (entry.is_regular_file() && entry.path().parent_path().filename() == folder) {
            return entry.path();
        }
    }
    return {};
}

} // namespace lifebreak
