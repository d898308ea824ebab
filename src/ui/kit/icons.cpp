#include "ui/kit/icons.hpp"

#include "support/text.hpp"

#include <numbers>

namespace lifebreak {

void draw_icon(ImDrawList& list, Icon icon, const Box& square, ImU32 colour) {
    constexpr float degree = std::numbers::pi_v<float> / 180;
    const float grid_step = square.GetWidth() / 16;
    const float thickness = 1.45F * grid_step;
    for (const std::string_view stroke : split(icon, ';')) {
        const char kind = trimmed(stroke).front();
        std::vector<float> numbers;
        for (const std::string_view word : split(trimmed(stroke).substr(2), ' ')) {
            numbers.push_back(to_number<float>(word).value());
        }
        const auto point = [&](std::size_t i) { return square.Min + ImVec2{numbers[i], numbers[i + 1]} * grid_step; };
        if (kind == 'o') {
            list.AddCircle(point(0), numbers[2] * grid_step, colour, 0, thickness);
        } else if (kind == 'd') {
            list.AddCircleFilled(point(0), numbers[2] * grid_step, colour);
        } else if (kind == 'a') {
            list.PathArcTo(point(0), numbers[2] * grid_step, numbers[3] * degree, numbers[4] * degree, 16);
            list.PathStroke(colour, 0, thickness);
        } else {
            for (std::size_t i = 0; i < numbers.size(); i += 2) {
                list.PathLineTo(point(i));
            }
            if (kind == 'f') {
                list.PathFillConvex(colour);
            } else {
                list.PathStroke(colour, kind == 'p' ? ImDrawFlags_Closed : ImDrawFlags_None, thickness);
            }
        }
    }
}

} // namespace lifebreak
