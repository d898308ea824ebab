#pragma once

#include "render/themes.hpp"

#include <vector>

namespace lifebreak {

/// Pixels as numbers into a palette that a GIF can hold.
struct IndexedColours {
    static constexpr std::size_t most_colours = 256;

    std::vector<Rgb> palette;
    std::vector<std::uint8_t> pixels;
};

/// Exact if there are 256 colours or fewer. Otherwise the commonest of each group of like colours stands for the rest.
[[nodiscard]] IndexedColours index_colours(std::span<const Rgb> pixels);

} // namespace lifebreak
