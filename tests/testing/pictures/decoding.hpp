#pragma once

#include "world/grid.hpp"

#include <filesystem>
#include <vector>

namespace lifebreak {

struct DecodedFrame {
    Size size;
    /// As 0xRRGGBB.
    std::vector<std::uint32_t> pixels;

    [[nodiscard]] std::uint32_t at(Point pixel) const { return pixels.at(pixel.y * size.width + pixel.x); }
    /// The squares of `scale` pixels a side whose middles have that colour.
    [[nodiscard]] Grid cells_of(std::uint32_t colour, std::int64_t scale) const;
    bool operator==(const DecodedFrame&) const = default;
};

struct DecodedGif {
    /// Each as a viewer shows it, on top of those before.
    std::vector<DecodedFrame> frames;
    int hundredths_of_a_second = 0;
};

// These throw if the file is damaged.
[[nodiscard]] DecodedGif decode_gif(const std::filesystem::path& path);
[[nodiscard]] DecodedFrame decode_png(const std::filesystem::path& path);

} // namespace lifebreak
