#include "drawing/canvas.hpp"

#include <algorithm>

namespace lifebreak {

Canvas::Canvas(Size size, Rgb background) : size_{size}, rgb_(3 * size.area()) {
    fill(Rect::all_of(size), background);
}

Rgb Canvas::at(Point pixel) const {
    const std::int64_t first = 3 * (pixel.y * size_.width + pixel.x);
    return rgb_.at(first) << 16 | rgb_.at(first + 1) << 8 | rgb_.at(first + 2);
}

void Canvas::set(Point pixel, Rgb colour) {
    const std::int64_t first = 3 * (pixel.y * size_.width + pixel.x);
    for (int channel = 0; channel < 3; ++channel) {
        rgb_[first + channel] = static_cast<std::uint8_t>(colour >> (16 - 8 * channel));
    }
}

void Canvas::blend(Point pixel, Rgb colour, double coverage) {
    if (pixel.x >= 0 && pixel.x < size_.width && pixel.y >= 0 && pixel.y < size_.height) {
        set(pixel, mixed_colour(at(pixel), colour, coverage));
    }
}

void Canvas::fill(Rect box, Rgb colour) {
    const Point end{std::min(box.x + box.width, size_.width), std::min(box.y + box.height, size_.height)};
    for (std::int64_t y = std::max<std::int64_t>(box.y, 0); y < end.y; ++y) {
        for (std::int64_t x = std::max<std::int64_t>(box.x, 0); x < end.x; ++x) {
            set({x, y}, colour);
        }
    }
}

void Canvas::fill_rounded(Rect box, std::int64_t radius, Rgb colour) {
    radius = std::min({radius, box.width / 2, box.height / 2});
    fill({box.x + radius, box.y, box.width - 2 * radius, box.height}, colour);
    fill({box.x, box.y + radius, box.width, box.height - 2 * radius}, colour);
    const auto arc = static_cast<double>(radius);
    for (std::int64_t down = 0; down < radius; ++down) {
        for (std::int64_t across = 0; across < radius; ++across) {
            const double distance =
                std::hypot(arc - static_cast<double>(across) - 0.5, arc - static_cast<double>(down) - 0.5);
            const double coverage = std::clamp(arc - distance + 0.5, 0.0, 1.0);
            for (const std::int64_t y : {box.y + down, box.y + box.height - 1 - down}) {
                blend({box.x + across, y}, colour, coverage);
                blend({box.x + box.width - 1 - across, y}, colour, coverage);
            }
        }
    }
}

void Canvas::write(Rect box, std::string_view text, const FontFace& font, Rgb colour, Alignment alignment) {
    const std::string line = font.shortened(text, box.width);
    const std::int64_t spare = box.width - font.width_of(line);
    const std::int64_t indent = alignment == Alignment::left ? 0 : alignment == Alignment::centre ? spare / 2 : spare;
    font.rasterize(line, {box.x + indent, box.y + (box.height + font.capital_height()) / 2},
                   [&](Point pixel, double coverage) { blend(pixel, colour, coverage); });
}

} // namespace lifebreak
