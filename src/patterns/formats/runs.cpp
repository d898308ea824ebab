#include "patterns/formats/runs.hpp"

#include "patterns/limits.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "world/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace lifebreak {
namespace {

/// A bounding box that grows to hold each run that it is given.
class Extent {
public:
    void add(const Run& run) {
        low_ = {std::min(low_.x, run.x), std::min(low_.y, run.y)};
        high_ = {std::max(high_.x, run.x + run.length), std::max(high_.y, run.y + 1)};
    }
    [[nodiscard]] Rect box() const {
        return low_.x > high_.x ? Rect{} : Rect::at(low_, {high_.x - low_.x, high_.y - low_.y});
    }

private:
    static constexpr std::int64_t far = std::numeric_limits<std::int64_t>::max();
    Point low_{far, far};
    Point high_{-far, -far};
};

void set_bits(Word* row, std::int64_t x, std::int64_t length) {
    for (Word* word = row + x / word_bits; length > 0; ++word) {
        const std::int64_t taken = std::min<std::int64_t>(length, word_bits);
        const std::uint64_t bits = ((std::uint64_t{1} << taken) - 1) << (x & (word_bits - 1));
        word[0] |= static_cast<Word>(bits);
        word[1] |= static_cast<Word>(bits >> word_bits);
        length -= taken;
    }
}

/// A few rows of a pattern's box, which move down as the runs do. Only what was painted is handed on, so the empty
/// space in a sparse pattern costs little.
class Band {
public:
    // The spare word lets `set_bits` always write two.
    Band(Size box, int planes, const BandSink& sink)
        : cells_{{box.width + word_bits, slices_of(Rect::all_of(box), planes).front().height}, planes}, sink_{sink} {}

    /// `run` is counted from the corner of the box.
    void paint(Run run) {
        if (run.y < top_ || run.y >= top_ + cells_.size().height) {
            flush();
            top_ = run.y;
        }
        painted_.add(run);
        for (unsigned bits = run.state; bits != 0; bits &= bits - 1) {
            set_bits(cells_.row(run.y - top_, std::countr_zero(bits)).data(), run.x, run.length);
        }
    }

    void flush() {
        const Rect painted = std::exchange(painted_, {}).box();
        if (painted.empty()) {
            return;
        }
        const std::int64_t first_word = painted.x / word_bits;
        Grid part{{painted.x % word_bits + painted.width, painted.height}, cells_.planes()};
        for (std::int64_t y = 0; y < painted.height; ++y) {
            for (int plane = 0; plane < part.planes(); ++plane) {
                std::ranges::swap_ranges(part.row(y, plane),
                                         cells_.row(painted.y - top_ + y, plane).subspan(first_word));
            }
        }
        sink_({first_word * word_bits, painted.y}, part);
    }

private:
    Grid cells_;
    const BandSink& sink_;
    std::int64_t top_ = 0;
    Extent painted_;
};

void parse_again(Source& source, TextParser parse, RunBuffer& runs) {
    LineReader lines{source};
    PatternFacts known;
    parse(lines, known, runs);
}

void parse_again_sorted(Source& source, TextParser parse, RunBuffer& runs) {
    std::vector<Run> all;
    RunBuffer gather{[&](std::span<const Run> some) { all.insert(all.end(), some.begin(), some.end()); }};
    parse_again(source, parse, gather);
    gather.flush();
    std::ranges::sort(all, {}, &Run::y);
    for (const Run& run : all) {
        runs.add(run);
    }
}

} // namespace

void RunBuffer::flush() {
    sink_(std::span{runs_}.first(std::exchange(used_, 0)));
}

void check_pattern_size(Size size, const Source& source, std::uint64_t line) {
    if (std::max(size.width, size.height) > max_world_side || size.area() > max_pattern_area) {
        source.fail(
            fmt::format("the pattern is too large: it spans {} cells, and the limits are {} a side and {} in all",
                        to_string(size), with_commas(max_world_side), with_commas(max_pattern_area)),
            line);
    }
}

void paint_runs(const Source& source, const PatternFacts& facts, const std::function<void(RunBuffer&)>& produce,
                const BandSink& sink) {
    const Rect box = facts.box;
    if (box.empty()) {
        return;
    }
    // LifeHistory marks dead cells with its even states.
    const bool odd_only = facts.rule && is_life_history(*facts.rule);
    const int planes = facts.planes;
    Band band{box.size(), odd_only ? 1 : planes, sink};
    RunBuffer runs{[&](std::span<const Run> some) {
        for (const Run& run : some) {
            const Point at{run.x - box.x, run.y - box.y};
            if (at.x < 0 || at.x + run.length > box.width || at.y < 0 || at.y >= box.height ||
                run.state >> planes != 0) {
                source.fail("it changed while it was being read");
            }
            band.paint({at.x, at.y, run.length, static_cast<State>(odd_only ? run.state & 1 : run.state)});
        }
    }};
    produce(runs);
    runs.flush();
    band.flush();
}

PatternFile scan_text(const std::shared_ptr<Source>& source, TextParser parse, RowOrder order) {
    LineReader lines{*source};
    Extent extent;
    unsigned state_bits = 1;
    RunBuffer measured{[&](std::span<const Run> some) {
        for (const Run& run : some) {
            extent.add(run);
            state_bits |= run.state;
        }
        check_pattern_size(extent.box().size(), *source, lines.number());
    }};
    PatternFacts facts;
    parse(lines, facts, measured);
    measured.flush();
    facts.box = extent.box();
    facts.planes = static_cast<int>(std::bit_width(state_bits));

    const auto again = order == RowOrder::top_down ? parse_again : parse_again_sorted;
    const auto produce = [=](RunBuffer& runs) { again(*source, parse, runs); };
    return {source, facts, [=](const BandSink& sink) { paint_runs(*source, facts, produce, sink); }};
}

bool is_picture_row(std::string_view line) {
    return line.find_first_not_of(".*Oo") == std::string_view::npos;
}

void add_picture_row(const LineReader& lines, Point start, RunBuffer& runs) {
    const std::string_view row = lines.line();
    for (std::size_t x = 0; x < row.size(); ++x) {
        const bool alive = row[x] == 'O' || row[x] == '*' || row[x] == 'o';
        if (!alive && row[x] != '.') {
            lines.fail_at(row.substr(x), ". for a dead cell, or O or * for a live one,");
        }
        runs.add({start.x + static_cast<std::int64_t>(x), start.y, 1, static_cast<State>(alive)});
    }
}

} // namespace lifebreak
