#pragma once

#include <iosfwd>
#include <optional>
#include <string>

namespace lifebreak::platform {

/// The first model name in text that is laid out like /proc/cpuinfo.
[[nodiscard]] std::optional<std::string> model_name_in(std::istream& cpuinfo);

} // namespace lifebreak::platform
