#include "patterns/formats/rle_writer.hpp"

#include "patterns/formats/rle_decoder.hpp"
#include "rules/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

namespace lifebreak {
namespace {

/// Codes rows from the top down.
class RleEncoder {
public:
    RleEncoder(const Output& output, int planes) : output_{output}, planes_{planes}, text_(piece_bytes + 32, '\0') {}

    void add_rows(const Grid& cells) {
        for (std::int64_t y = 0; y < cells.size().height; ++y) {
            add_row(cells.words().subspan(y * planes_ * cells.words_per_row()).data(), cells.words_per_row());
            ++owed_rows_;
        }
    }

    void finish() {
        put(1, 0, '!');
        text_[used_++] = '\n';
        output_({text_.data(), used_});
    }

private:
    static constexpr std::size_t piece_bytes = 256 << 10;
    static constexpr std::size_t widest_line = 70;

    /// Visits only the cells that differ from their left neighbour, which one xor a word finds.
    void add_row(const Word* row, std::int64_t words) {
        std::int64_t start = 0;
        unsigned state = 0;
        for (std::int64_t column = 0; column < words; ++column) {
            Word changes = 0;
            for (int plane = 0; plane < planes_; ++plane) {
                const Word word = row[plane * words + column];
                changes |= word ^ (word << 1 | (state >> plane & 1U));
            }
            for (; changes != 0; changes &= changes - 1) {
                const int bit = std::countr_zero(changes);
                const std::int64_t x = column * word_bits + bit;
                put_cells(x - std::exchange(start, x), state);
                state = 0;
                for (int plane = 0; plane < planes_; ++plane) {
                    state |= (row[plane * words + column] >> bit & 1U) << plane;
                }
            }
        }
        if (state != 0) {
            put_cells(words * word_bits - start, state);
        }
    }

    void put_cells(std::int64_t count, unsigned state) {
        if (count == 0) {
            return;
        }
        if (owed_rows_ > 0) {
            put(std::exchange(owed_rows_, 0), 0, '$');
        }
        if (planes_ == 1) {
            put(count, 0, "bo"[state]);
        } else if (state == 0) {
            put(count, 0, '.');
        } else {
            const unsigned group = (state - 1) / states_per_prefix;
            put(count, static_cast<char>(group == 0 ? 0 : rle_first_prefix + group - 1),
                static_cast<char>('A' + (state - 1) % states_per_prefix));
        }
    }

    /// `prefix` is 0 for none.
    void put(std::int64_t count, char prefix, char tag) {
        char* const start = &text_[used_];
        char* end = start;
        if (count < 10) {
            *end = static_cast<char>('0' + count);
            end += static_cast<int>(count > 1);
        } else {
            end = std::to_chars(start, start + 20, count).ptr;
        }
        *end = prefix;
        end += static_cast<int>(prefix != 0);
        *end++ = tag;

        const auto length = static_cast<std::size_t>(end - start);
        if (column_ + length > widest_line) {
            std::copy_backward(start, end, end + 1);
            text_[used_++] = '\n';
            column_ = 0;
        }
        column_ += length;
        used_ += length;
        if (used_ >= piece_bytes) {
            output_({text_.data(), std::exchange(used_, 0)});
        }
    }

    const Output& output_;
    int planes_;
    std::string text_;
    std::size_t used_ = 0;
    std::size_t column_ = 0;
    /// Row ends are held back, so that empty rows merge and the last ones are left out.
    std::int64_t owed_rows_ = 0;
};

std::string rle_header(Size size, std::string_view rule) {
    return fmt::format("x = {}, y = {}{}{}\n", size.width, size.height, rule.empty() ? "" : ", rule = ", rule);
}

} // namespace

std::string rule_with_torus(const Simulation& world) {
    return fmt::format("{}:T{},{}", to_string(world.rule()), world.size().width, world.size().height);
}

void write_rle(const Simulation& world, const Output& output) {
    const Rect box = world.census().bounds;
    const Point origin = box.empty() ? Point{} : origin_of(world.size());
    // Golly looks for this line only at the very top.
    std::string head = fmt::format("#CXRLE Pos={},{}{}\n", box.x - origin.x, box.y - origin.y,
                                   world.generation() == 0 ? "" : fmt::format(" Gen={}", world.generation()));
    for (const std::string& comment : world.comments()) {
        head += comment + '\n';
    }
    output(head + rle_header(box.size(), rule_with_torus(world)));

    RleEncoder encoder{output, plane_count(world.rule())};
    for (const Rect& slice : slices_of(box, plane_count(world.rule()))) {
        encoder.add_rows(world.read(slice));
    }
    encoder.finish();
}

void write_rle_fragment(const Grid& cells, std::string_view rule, const Output& output) {
    output(rle_header(cells.size(), rule));
    RleEncoder encoder{output, cells.planes()};
    encoder.add_rows(cells);
    encoder.finish();
}

} // namespace lifebreak
