#pragma once

#include <iosfwd>
#include <optional>
#include <string>

namespace lifebreak {

/// The CPU's model, as in "AMD Ryzen 9 7950X 16-Core Processor", or its architecture where the system names no model.
[[nodiscard]] std::string processor_name();

/// The first model name in text that is laid out like /proc/cpuinfo.
[[nodiscard]] std::optional<std::string> model_name_in(std::istream& cpuinfo);

} // namespace lifebreak
