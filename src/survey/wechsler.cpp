#include "survey/wechsler.hpp"

#include <algorithm>
#include <utility>

namespace lifebreak {
namespace {

constexpr std::string_view wechsler_digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::int64_t strip_rows = 5;

void write_empty_columns(std::int64_t count, std::string& text) {
    for (; count >= 4; count -= std::min<std::int64_t>(count, 39)) {
        (text += 'y') += wechsler_digits[std::min<std::int64_t>(count, 39) - 4];
    }
    text.append(count > 0 ? 1 : 0, " 0wx"[count]);
}

void write_strip(const Grid& cells, int plane, std::int64_t top, std::string& text) {
    std::int64_t empty = 0;
    for (std::int64_t x = 0; x < cells.size().width; ++x) {
        unsigned column = 0;
        for (std::int64_t y = top; y < std::min(top + strip_rows, cells.size().height); ++y) {
            column |= (cells.row(y, plane)[x / word_bits] >> x % word_bits & 1) << (y - top);
        }
        if (column == 0) {
            ++empty;
        } else {
            write_empty_columns(std::exchange(empty, 0), text);
            text += wechsler_digits[column];
        }
    }
}

} // namespace

std::string to_wechsler(const Grid& cells) {
    std::string text;
    for (int plane = 0; plane < cells.planes(); ++plane) {
        for (std::int64_t top = 0; top < cells.size().height; top += strip_rows) {
            write_strip(cells, plane, top, text);
            text += 'z';
        }
        text.erase(text.find_last_not_of('z') + 1);
        text += '_';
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
            top = {0, letter == '_' ? 0 : top.y + strip_rows};
        } else if (letter == 'y') {
            top.x += 4 + static_cast<std::int64_t>(wechsler_digits.find(apgcode.at(++at)));
        } else if (letter == 'w' || letter == 'x') {
            top.x += letter == 'w' ? 2 : 3;
        } else {
            for (std::int64_t row = 0; row < strip_rows; ++row) {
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
