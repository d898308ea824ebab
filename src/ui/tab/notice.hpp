#pragma once

#include <string>
#include <string_view>

namespace lifebreak {

enum class NoticeKind { success, warning, failure };

/// An error's message, fit to stand alone on the screen.
[[nodiscard]] std::string as_sentence(std::string_view message);

} // namespace lifebreak
