#include "patterns/apgcode.hpp"

#include "patterns/formats/wechsler.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifebreak {
namespace {

template <typename WordAt>
std::vector<Point> set_bits(Size size, WordAt word_at) {
    std::vector<Point> found;
    for (std::int64_t y = 0; y < size.height; ++y) {
        for (std::int64_t column = 0; column * word_bits < size.width; ++column) {
            for (Word bits = word_at(column, y); bits != 0; bits &= bits - 1) {
                found.push_back({column * word_bits + std::countr_zero(bits), y});
            }
        }
    }
    return found;
}

void append_empty_columns(std::string& text, std::int64_t count) {
    constexpr std::int64_t longest = wechsler_least_long_gap + std::ssize(wechsler_digits) - 1;
    for (; count >= wechsler_least_long_gap; count -= std::min(count, longest)) {
        text += {'y', wechsler_digits[std::min(count, longest) - wechsler_least_long_gap]};
    }
    if (count > 0) {
        text += "0wx"[count - 1];
    }
}

std::string wechsler_of_cells(std::vector<Point> cells, Point corner) {
    const auto column_of = [&](Point cell) {
        return std::pair{(cell.y - corner.y) / wechsler_strip_height, cell.x - corner.x};
    };
    std::ranges::sort(cells, {}, column_of);
    std::string text;
    std::int64_t strip = 0;
    std::int64_t next_x = 0;
    for (std::size_t at = 0; at < cells.size();) {
        const auto column = column_of(cells[at]);
        unsigned bits = 0;
        for (; at < cells.size() && column_of(cells[at]) == column; ++at) {
            bits |= 1U << (cells[at].y - corner.y) % wechsler_strip_height;
        }
        for (; strip < column.first; ++strip) {
            text += 'z';
            next_x = 0;
        }
        append_empty_columns(text, column.second - next_x);
        text += wechsler_digits[bits];
        next_x = column.second + 1;
    }
    return text;
}

} // namespace

std::string wechsler_text(const Grid& cells) {
    const std::vector<Point> alive =
        set_bits(cells.size(), [&](auto column, auto y) { return occupied_word(cells, column, y); });
    return alive.empty() ? "0" : wechsler_of_cells(alive, {std::ranges::min(alive, {}, &Point::x).x, alive.front().y});
}

std::string wechsler_layer(const Grid& cells, int plane) {
    return wechsler_of_cells(set_bits(cells.size(), [&](auto column, auto y) { return cells.row(y, plane)[column]; }),
                             {});
}

} // namespace lifebreak
