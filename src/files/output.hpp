#pragma once

#include <functional>
#include <string_view>

namespace lifebreak {

/// Takes a file's bytes in order. It is not buffered, so writers pass large pieces.
using Output = std::function<void(std::string_view)>;

} // namespace lifebreak
