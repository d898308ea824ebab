#include "ui/explorer/cell_sketch.hpp"

#include "session/cell_edits.hpp"

#include <bit>
#include <cmath>

namespace lifebreak {

void CellSketch::draw(const Box& box, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    Box seen = box;
    seen.ClipWithFull({list.GetClipRectMin(), list.GetClipRectMax()});
    const Size size = cells_->size();
    if (size.area() == 0 || seen.GetWidth() <= 0 || seen.GetHeight() <= 0) {
        return;
    }
    // Each run of cells is a rectangle, so a large pattern is drawn coarsely.
    constexpr float most_squares = 40'000;
    const float cell = box.GetWidth() / static_cast<float>(size.width);
    const float least_square = std::max(std::sqrt(seen.GetWidth() * seen.GetHeight() / most_squares), 1.0F);
    const auto block =
        static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(0.99F * least_square / cell))));
    if (block != block_) {
        shown_ = shrunk(*cells_, block);
        block_ = block;
    }
    const float square = cell * static_cast<float>(block);
    const auto squares = [&](float pixels, std::int64_t most) {
        return std::min(static_cast<std::int64_t>(pixels / square), most);
    };
    const auto pixel = [&](std::int64_t x, std::int64_t y) {
        return box.Min + ImVec2{static_cast<float>(x), static_cast<float>(y)} * square;
    };
    const std::int64_t right = squares(seen.Max.x - box.Min.x, shown_.size().width - 1);
    const std::int64_t bottom = squares(seen.Max.y - box.Min.y, shown_.size().height - 1);
    for (std::int64_t y = squares(seen.Min.y - box.Min.y, bottom); y <= bottom; ++y) {
        for (std::int64_t x = squares(seen.Min.x - box.Min.x, right); x <= right; ++x) {
            const std::int64_t start = x;
            while (x <= right && shown_.at({x, y}) != 0) {
                ++x;
            }
            if (x > start) {
                list.AddRectFilled(pixel(start, y), pixel(x, y + 1), colour);
            }
        }
    }
}

} // namespace lifebreak
