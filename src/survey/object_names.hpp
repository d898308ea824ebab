#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lifebreak {

struct NamedObject {
    std::string_view apgcode;
    std::string_view name;
};

[[nodiscard]] std::span<const NamedObject> named_life_objects();

/// Life's name for the object, under any two-state rule. Empty if it has none.
[[nodiscard]] std::string_view common_name(std::string_view apgcode);

/// As in "still life, 4 cells", "oscillator, period 2" or "spaceship, period 4".
[[nodiscard]] std::string describe_apgcode(std::string_view apgcode);

} // namespace lifebreak
