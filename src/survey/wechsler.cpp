#include "survey/wechsler.hpp"

#include "patterns/apgcode.hpp"
#include "patterns/formats/wechsler.hpp"

namespace lifebreak {

std::string layered_wechsler(const Grid& cells) {
    std::string text;
    for (int plane = 0; plane < cells.planes(); ++plane) {
        (text += wechsler_layer(cells, plane)) += '_';
    }
    text.erase(text.find_last_not_of('_') + 1);
    return text;
}

Cluster cells_of_apgcode(std::string_view apgcode, int planes) {
    std::vector<Cell> cells;
    Point top;
    int plane = 0;
    for (std::size_t at = apgcode.find('_') + 1; at < apgcode.size(); ++at) {
        const char letter = apgcode[at];
        if (letter == '_' || letter == 'z') {
            plane += letter == '_' ? 1 : 0;
            top = {0, letter == '_' ? 0 : top.y + wechsler_strip_height};
        } else if (letter == 'y') {
            top.x += wechsler_least_long_gap + static_cast<std::int64_t>(wechsler_digits.find(apgcode.at(++at)));
        } else if (letter == 'w' || letter == 'x') {
            top.x += letter == 'w' ? 2 : 3;
        } else {
            for (std::int64_t row = 0; row < wechsler_strip_height; ++row) {
                if ((wechsler_digits.find(letter) >> row & 1) != 0) {
                    cells.push_back({{top.x, top.y + row}, static_cast<State>(1 << plane)});
                }
            }
            ++top.x;
        }
    }
    return {cells, planes};
}

} // namespace lifebreak
