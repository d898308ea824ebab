#include "patterns/formats/rle_writer.hpp"

#include "patterns/formats/attached_rule.hpp"
#include "patterns/formats/outline.hpp"
#include "patterns/formats/rle_decoder.hpp"
#include "support/text.hpp"
#include "world/sparse_cells.hpp"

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
        const std::int64_t words = cells.words_per_row();
        for (std::int64_t y = 0; y < cells.size().height; ++y) {
            const Word* row = cells.words().subspan(y * planes_ * words).data();
            OpenRun run;
            for (std::int64_t column = 0; column < words; ++column) {
                add_word(run, column * word_bits, row + column, words);
            }
            end_live_run(run, words * word_bits);
            ++owed_rows_;
        }
    }

    /// `corner` is where the first row starts.
    void add_tree(const QuadTree& tree, Point corner) {
        std::int64_t y = corner.y;
        tree.for_each_row_of_leaves([&](std::span<const PlacedNode> leaves) {
            for (int row = 0; row < leaf_side; ++row) {
                if (const std::int64_t next_y = leaves.front().corner.y + row; next_y >= y) {
                    owed_rows_ += next_y - std::exchange(y, next_y);
                    add_row_of_leaves(tree.nodes(), leaves, row, corner.x);
                }
            }
        });
    }

    void finish() {
        put(1, 0, '!');
        text_[used_++] = '\n';
        output_({text_.data(), used_});
    }

private:
    static constexpr std::size_t piece_bytes = 256 << 10;
    static constexpr std::size_t widest_line = 70;

    /// Cells in one state whose end has not been seen yet.
    struct OpenRun {
        std::int64_t start = 0;
        unsigned state = 0;
    };

    /// Visits only the cells that differ from their left neighbour, which one xor a word finds. The word starts at
    /// column x, and its planes are `stride` apart.
    template <typename Bits>
    void add_word(OpenRun& run, std::int64_t x, const Bits* word, std::int64_t stride) {
        Bits changes = 0;
        for (int plane = 0; plane < planes_; ++plane) {
            const Bits bits = word[plane * stride];
            changes |= static_cast<Bits>(bits ^ (bits << 1 | (run.state >> plane & 1U)));
        }
        for (; changes != 0; changes &= changes - 1) {
            const int bit = std::countr_zero(changes);
            put_cells(x + bit - std::exchange(run.start, x + bit), run.state);
            run.state = 0;
            for (int plane = 0; plane < planes_; ++plane) {
                run.state |= (word[plane * stride] >> bit & 1U) << plane;
            }
        }
    }

    void end_live_run(OpenRun& run, std::int64_t x) {
        if (run.state != 0) {
            put_cells(x - run.start, run.state);
            run = {x, 0};
        }
    }

    void add_row_of_leaves(const QuadNodes& nodes, std::span<const PlacedNode> leaves, int row, std::int64_t left) {
        OpenRun run;
        std::int64_t end = 0;
        for (const PlacedNode& leaf : leaves) {
            const std::int64_t x = leaf.corner.x - left;
            if (x != end) {
                end_live_run(run, end);
            }
            add_word(run, x, &nodes.rows(leaf.id)[row], leaf_side);
            end = x + leaf_side;
        }
        end_live_run(run, end);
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

void check_fits_rle(const Simulation& world, const std::string& path) {
    // A bounded world is no larger than the memory that it is in. A hashed one can be.
    constexpr std::uint64_t most_cells = 4'000'000'000;
    if (const Census census = world.sparse() ? world.headcount() : Census{}; census.population > most_cells) {
        throw InputError(fmt::format("RLE holds at most {} cells of an unbounded world, and this one has {}; save as "
                                     ".mc or .world instead of {}",
                                     with_commas(most_cells), describe_population(census), in_quotes(path)));
    }
}

void write_rle(const Simulation& world, const Output& output) {
    const WorldOutline outline = outline_of(world);
    // Golly looks for this line only at the very top.
    std::string head = fmt::format("#CXRLE Pos={},{}{}\n", outline.position.x, outline.position.y,
                                   world.generation() == 0 ? "" : fmt::format(" Gen={}", world.generation()));
    for (const std::string& comment : outline.comments) {
        head += comment + '\n';
    }
    output(head + rle_header(outline.box.size(), outline.rule));

    RleEncoder encoder{output, plane_count(world.rule())};
    if (const auto cells = world.sparse()) {
        encoder.add_tree(cells->tree(), outline.box.corner());
    } else {
        for (const Rect& slice : slices_of(outline.box, plane_count(world.rule()))) {
            encoder.add_rows(world.read(slice));
        }
    }
    encoder.finish();
    attach_rule(world.rule(), "", output);
}

void write_rle_fragment(const Grid& cells, std::string_view rule, const Output& output) {
    output(rle_header(cells.size(), rule));
    RleEncoder encoder{output, cells.planes()};
    encoder.add_rows(cells);
    encoder.finish();
}

} // namespace lifebreak
