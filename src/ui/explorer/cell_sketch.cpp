#include "ui/explorer/cell_sketch.hpp"

#include "session/cell_edits.hpp"

#include <bit>
#include <cmath>
#include <utility>

namespace lifebreak {

void CellSketch::draw(Lattice lattice, ImVec2 corner, float zoom, std::span<const ImU32> colours) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    Box seen = Quad::of(lattice, corner, size_seen<ImVec2>(Lattice::squares, cells_->size()), zoom).bounds();
    seen.ClipWithFull({list.GetClipRectMin(), list.GetClipRectMax()});
    if (seen.GetWidth() <= 0 || seen.GetHeight() <= 0) {
        return;
    }
    // Each run of cells is a shape, so a large pattern is drawn coarsely.
    constexpr float most_squares = 40'000;
    const float least_square = std::max(std::sqrt(seen.GetWidth() * seen.GetHeight() / most_squares), 1.0F);
    const auto block =
        static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(0.99F * least_square / zoom))));
    if (block != block_) {
        shown_ = shrunk(*cells_, block);
        block_ = block;
    }
    const float square = zoom * static_cast<float>(block);
    const auto square_at = [&](ImVec2 pixel) {
        const ImVec2 place = in_cells(lattice, pixel - corner) / square;
        return Rect{std::llround(place.x), std::llround(place.y), 1, 1}.grown(1);
    };
    const Rect part = intersection(enclosing(square_at(seen.Min), square_at(seen.Max)), Rect::all_of(shown_.size()));
    const bool hexagons = lattice == Lattice::hexagons && block == 1 && zoom >= 4;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        for (std::int64_t x = part.x, length = 1; x < part.right(); x += std::exchange(length, 1)) {
            const State state = shown_.at({x, y});
            while (!hexagons && x + length < part.right() && shown_.at({x + length, y}) == state) {
                ++length;
            }
            const ImVec2 start =
                corner + as_seen(lattice, ImVec2{static_cast<float>(x), static_cast<float>(y)}) * square;
            const Quad run = Quad::of(lattice, start, {static_cast<float>(length), 1}, square);
            const ImU32 colour = colours[std::min<std::size_t>(state, colours.size() - 1)];
            if (state != 0 && hexagons) {
                fill_cell(lattice, run.at({0.5F, 0.5F}), zoom, 0, colour);
            } else if (state != 0) {
                fill_quad(run, colour);
            }
        }
    }
}

} // namespace lifebreak
