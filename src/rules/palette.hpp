#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lifebreak {

/// Red, green and blue, in sRGB.
using StateColour = std::array<std::uint8_t, 3>;

/// How a state is shown, under a rule whose states are more than ages.
struct StateLook {
    /// Only state 0 may have none, and then shows the background.
    std::optional<StateColour> colour;
    /// May be empty.
    std::string name;
};

/// A look for each state.
using StatePalette = std::vector<StateLook>;

} // namespace lifebreak
