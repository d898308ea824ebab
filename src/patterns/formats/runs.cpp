#include "patterns/formats/runs.hpp"

#include "patterns/formats/fields.hpp"
#include "patterns/limits.hpp"
#include "support/memory.hpp"
#include "world/simulation.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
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

void parse_again(Source& source, const TextParser& parse, RunBuffer& runs) {
    LineReader lines{source};
    PatternFacts known;
    parse(lines, known, runs);
}

void parse_again_sorted(Source& source, const TextParser& parse, RunBuffer& runs) {
    std::vector<Run> all;
    RunBuffer gather{[&](std::span<const Run> some) { all.insert(all.end(), some.begin(), some.end()); }};
    parse_again(source, parse, gather);
    gather.flush();
    std::ranges::sort(all, {}, &Run::y);
    for (const Run& run : all) {
        runs.add(run);
    }
}

/// A row of leaves, which moves down as the runs do. It is held in chunks, so that its width costs nothing.
class LeafStrip {
public:
    LeafStrip(int planes, Point centre) : builder_{planes, centre}, planes_{planes}, centre_{centre} {}

    void paint(Run run) {
        const std::int64_t row = (run.y - centre_.y) & (leaf_side - 1);
        if (run.y - row != top_) {
            flush();
            top_ = run.y - row;
        }
        for (std::int64_t x = run.x, left = run.length; left > 0;) {
            const std::int64_t column = (x - centre_.x) & (chunk_width - 1);
            const std::int64_t length = std::min(left, chunk_width - column);
            Grid& chunk = chunk_at(x - column);
            for (unsigned bits = run.state; bits != 0; bits &= bits - 1) {
                set_bits(chunk.row(row, std::countr_zero(bits)).data(), column, length);
            }
            x += length;
            left -= length;
        }
    }

    [[nodiscard]] QuadTree finish() && {
        flush();
        return std::move(builder_).finish();
    }

private:
    static constexpr std::int64_t chunk_width = 256;

    Grid& chunk_at(std::int64_t x) {
        if (last_ == nullptr || last_->first != x) {
            // The spare word lets `set_bits` always write two.
            last_ = &*chunks_.try_emplace(x, Size{chunk_width + word_bits, leaf_side}, planes_).first;
        }
        return last_->second;
    }

    void flush() {
        for (const auto& [x, chunk] : std::exchange(chunks_, {})) {
            builder_.add({x, top_}, chunk);
        }
        last_ = nullptr;
    }

    TreeBuilder builder_;
    int planes_;
    Point centre_;
    std::int64_t top_ = 0;
    std::map<std::int64_t, Grid> chunks_;
    std::pair<const std::int64_t, Grid>* last_ = nullptr;
};

/// A text file that has been measured, and is parsed again for its cells.
struct MeasuredText {
    std::shared_ptr<Source> source;
    TextParser parse;
    RowOrder order = RowOrder::top_down;
    Rect box;
    int planes = 1;
    /// How many leaves the runs cross from side to side. A short file can ask for a great many.
    double leaves_crossed = 0;

    /// From the top row down.
    template <typename Visit>
    void for_each_run(Visit visit) const {
        RunBuffer runs{[&](std::span<const Run> some) {
            for (const Run& run : some) {
                if (!box.contains({run.x, run.y, run.length, 1}) || run.state >> planes != 0) {
                    source->fail("it changed while it was being read");
                }
                visit(run);
            }
        }};
        (order == RowOrder::top_down ? parse_again : parse_again_sorted)(*source, parse, runs);
        runs.flush();
    }

    void draw(const BandSink& sink) const {
        if (!box.empty()) {
            Band band{box.size(), planes, sink};
            for_each_run([&](Run run) { band.paint({run.x - box.x, run.y - box.y, run.length, run.state}); });
            band.flush();
        }
    }

    [[nodiscard]] QuadTree tree(Point centre) const {
        constexpr double bytes_per_leaf = 100;
        const double leaves_in_box = static_cast<double>(divide_up(box.width, leaf_side)) *
                                     static_cast<double>(divide_up(box.height, leaf_side));
        const double bytes = std::min(leaves_crossed, leaves_in_box) * bytes_per_leaf * planes;
        require_host_memory("the pattern", static_cast<std::uint64_t>(std::min(bytes, 1e18)));
        LeafStrip strip{planes, centre};
        for_each_run([&](Run run) { strip.paint(run); });
        return std::move(strip).finish();
    }
};

} // namespace

void RunBuffer::flush() {
    sink_(std::span{runs_}.first(std::exchange(used_, 0)));
}

PatternFile scan_text(const std::shared_ptr<Source>& source, const TextParser& parse, RowOrder order) {
    LineReader lines{*source};
    MeasuredText text{source, parse, order};
    Extent extent;
    State highest_state = 1;
    RunBuffer measured{[&](std::span<const Run> some) {
        std::int64_t leaves_crossed = 0;
        for (const Run& run : some) {
            extent.add(run);
            highest_state = std::max(highest_state, run.state);
            leaves_crossed += run.length >> leaf_level;
        }
        text.leaves_crossed += static_cast<double>(leaves_crossed);
        if (const Size size = extent.box().size(); std::max(size.width, size.height) > max_pattern_span) {
            lines.fail(pattern_too_wide);
        }
    }};
    PatternFacts facts;
    parse(lines, facts, measured);
    measured.flush();
    facts.highest_state = highest_state;
    facts.box = text.box = extent.box();
    facts.planes = text.planes = static_cast<int>(std::bit_width(highest_state));
    return {source, facts, [text](const BandSink& sink) { text.draw(sink); },
            [text](Point centre) { return text.tree(centre); }};
}

} // namespace lifebreak
