#include "world/space.hpp"

#include <algorithm>

namespace lifebreak {

std::vector<Piece> Space::pieces_of(Rect region) const {
    const Point corner = cell_at(region.corner());
    const Size inside{std::min(region.width, size_.width - corner.x), std::min(region.height, size_.height - corner.y)};
    const Size beyond{region.width - inside.width, region.height - inside.height};
    std::vector<Piece> pieces{{Rect::at(corner, inside), {}},
                              {{0, corner.y, beyond.width, inside.height}, {inside.width, 0}},
                              {{corner.x, 0, inside.width, beyond.height}, {0, inside.height}},
                              {Rect::all_of(beyond), {inside.width, inside.height}}};
    std::erase_if(pieces, [](const Piece& piece) { return piece.region.empty(); });
    return pieces;
}

} // namespace lifebreak
