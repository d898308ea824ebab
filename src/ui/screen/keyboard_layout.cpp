#include "ui/screen/keyboard_layout.hpp"

#include "support/text.hpp"

#include <GLFW/glfw3.h>

#include <cctype>

namespace lifebreak {
namespace {

constexpr std::string_view us_signs = "',-./;=[\\]`";
constexpr std::string_view us_shifted_signs = "\"<_>?:+{|}~";

/// Empty for a key that types nothing by itself.
std::string_view typed_by(int key) {
    const bool printable = key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_WORLD_2;
    const char* name = printable ? glfwGetKeyName(key, 0) : nullptr;
    return name != nullptr ? name : "";
}

bool types_ascii(int key) {
    return typed_by(key).size() == 1;
}

} // namespace

int key_in_layout(int key) {
    return key == GLFW_KEY_KP_ADD        ? '+'
           : key == GLFW_KEY_KP_SUBTRACT ? '-'
           : types_ascii(key)            ? std::toupper(typed_by(key)[0])
                                         : key;
}

std::string sign_shortcut(int key, bool control, bool shift) {
    int sign = key_in_layout(key);
    // AZERTY's digits need Shift. With Ctrl they work either way, except that the key of 6 is also the minus.
    if (control && key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && sign != key && (shift || sign != '-')) {
        sign = key;
        shift = false;
    }
    if (sign <= ' ' || sign > '~') {
        return "";
    }
    if (control || std::isalpha(sign) != 0) {
        return std::string{control ? "Ctrl+" : ""} + (shift ? "Shift+" : "") + static_cast<char>(sign);
    }
    const std::size_t index = us_signs.find(static_cast<char>(key));
    if (sign != key || types_ascii(key) || index == std::string_view::npos) {
        return "";
    }
    return {(shift ? us_shifted_signs : us_signs)[index]};
}

std::string label_of_key(int key) {
    const int sign = key_in_layout(key);
    // Keyboards for other scripts have the Latin letters printed on them too.
    const bool as_typed = !typed_by(key).empty() && !types_ascii(key) && (sign < 'A' || sign > 'Z');
    return as_typed ? std::string{typed_by(key)} : std::string(1, static_cast<char>(sign));
}

std::string in_layout(std::string_view shortcuts) {
    const auto stood_for = [](int key) { return !typed_by(key).empty() && !types_ascii(key); };
    std::string labels;
    for (const std::string_view word : split(shortcuts, ' ')) {
        labels += labels.empty() ? "" : " ";
        const std::size_t plain = word.size() == 1 ? us_signs.find(word) : std::string_view::npos;
        const std::size_t shifted = word.size() == 1 ? us_shifted_signs.find(word) : std::string_view::npos;
        if (plain != std::string_view::npos && stood_for(us_signs[plain])) {
            labels += label_of_key(us_signs[plain]);
        } else if (shifted != std::string_view::npos && stood_for(us_signs[shifted])) {
            labels += "Shift+" + label_of_key(us_signs[shifted]);
        } else {
            labels += word;
        }
    }
    return labels;
}

} // namespace lifebreak
