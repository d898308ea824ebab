#pragma once

#include <string>
#include <string_view>

// GLFW names a key by its place on a US keyboard, while shortcuts go by what the user's layout puts there.
namespace lifebreak {

/// The ASCII letter or sign that a key types without Shift, with letters in upper case. A key that types something
/// else, as on a Russian keyboard, stands for its US sign. Any other key keeps its code.
[[nodiscard]] int key_in_layout(int key);

/// A letter or sign key's press as FrameInput::shortcut spells it. Empty if a character will follow that says it.
[[nodiscard]] std::string sign_shortcut(int key, bool control, bool shift);

/// What is printed on the key in that place.
[[nodiscard]] std::string label_of_key(int key);

/// Shortcuts, separated by spaces, with each sign that another key stands for replaced by that key's label.
[[nodiscard]] std::string in_layout(std::string_view shortcuts);

} // namespace lifebreak
