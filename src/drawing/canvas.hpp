#pragma once

#include "drawing/colours.hpp"
#include "drawing/font_face.hpp"

#include <span>

namespace lifebreak {

enum class Alignment { left, centre, right };

/// A picture in main memory, drawn without a display or a Vulkan device. Whatever falls outside it is clipped.
class Canvas {
public:
    Canvas(Size size, Rgb background);

    [[nodiscard]] Size size() const { return size_; }
    /// Three bytes a pixel (red, green, blue), in rows from the top with no padding.
    [[nodiscard]] std::span<const std::uint8_t> rgb() const { return rgb_; }
    [[nodiscard]] Rgb at(Point pixel) const;

    void fill(Rect box, Rgb colour);
    /// The corners are antialiased arcs of `radius` pixels, or less in a box too small for that.
    void fill_rounded(Rect box, std::int64_t radius, Rgb colour);
    /// One antialiased line, halfway down `box`, and cut short with an ellipsis if it is wider.
    void write(Rect box, std::string_view text, const FontFace& font, Rgb colour,
               Alignment alignment = Alignment::left);

private:
    void set(Point pixel, Rgb colour);
    void blend(Point pixel, Rgb colour, double coverage);

    Size size_;
    std::vector<std::uint8_t> rgb_;
};

} // namespace lifebreak
