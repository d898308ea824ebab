#include "patterns/apgcode.hpp"

#include "patterns/formats/wechsler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace lifebreak {
namespace {

std::vector<Point> occupied_cells(const Grid& cells) {
    std::vector<Point> found;
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        for (std::int64_t column = 0; column < cells.words_per_row(); ++column) {
            for (Word bits = occupied_word(cells, column, y); bits != 0; bits &= bits - 1) {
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

std::string wechsler_of_cells(std::vector<Point> cells) {
    if (cells.empty()) {
        return "0";
    }
    const Point corner{std::ranges::min(cells, {}, &Point::x).x, std::ranges::min(cells, {}, &Point::y).y};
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
    return wechsler_of_cells(occupied_cells(cells));
}

std::optional<std::string> apgcode_of(std::span<const Grid> phases, bool moves) {
    std::optional<std::string> best;
    std::size_t population = 0;
    for (const Grid& phase : phases) {
        if (count_states_from(phase, 2) != 0) {
            return std::nullopt;
        }
        std::vector<Point> cells = occupied_cells(phase);
        population = cells.size();
        // Mirroring in an axis and in a diagonal by turns passes through all eight orientations.
        for (int turn = 0; turn < 8; ++turn) {
            std::string text = wechsler_of_cells(cells);
            if (!best || text.size() < best->size() || (text.size() == best->size() && text < *best)) {
                best = std::move(text);
            }
            for (Point& cell : cells) {
                cell = turn % 2 == 0 ? Point{-cell.x, cell.y} : Point{cell.y, cell.x};
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    if (!moves && phases.size() == 1) {
        return fmt::format("xs{}_{}", population, *best);
    }
    return fmt::format("x{}{}_{}", moves ? 'q' : 'p', phases.size(), *best);
}

} // namespace lifebreak
