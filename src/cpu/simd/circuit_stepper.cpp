#include "cpu/simd/circuit_stepper.hpp"

#include "cpu/simd/blocking.hpp"
#include "cpu/simd/column_kernel.hpp"
#include "cpu/simd/line_buffer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace lifebreak {
namespace {

/// Streams a tile down through a buffer, a block of rows at a time, and takes each block through all generations
/// before the next.
///
/// The kernel works in place and leaves its result `range` cells up and to the left. So each generation runs
/// 2 * range rows behind the one before, on rows which that one has finished, and a tile that is read from further up
/// and left ends up where it belongs. Rows are numbered from the first that is read.
struct TilePass {
    const RowRoutines& routines;
    const ColumnKernel& kernel;
    const Blocking& blocking;
    const Grid& from;
    Grid& to;
    Rect tile;
    int range;
    int generations;
    bool dead_edges;

    void run(Word* buffer) const {
        const int rows = blocking.layout.rows;
        const int lag = 2 * range;
        const int margin = lag * generations;
        const std::int64_t height = tile.height + margin;
        Word* const first_block = buffer + margin * row_words();
        Word* block = first_block;
        for (std::int64_t first = 0; first < height; first += rows, block += rows * row_words()) {
            if (block + rows * row_words() > buffer + blocking.buffer_rows * row_words()) {
                std::copy(block - margin * row_words(), block, buffer);
                block = first_block;
            }
            const std::int64_t end = std::min(first + rows, height);
            copy_in(first, end, block);
            kill_past_edges(block, first, 0);
            int fetched = 0;
            for (int done = 1; done <= generations && first + rows > lag * done; ++done) {
                // Spread over the generations, so that the memory works while the kernel does.
                for (; blocking.outgrows_cache && fetched * generations < done * rows; ++fetched) {
                    prefetch(first + rows + fetched, first - margin + fetched);
                }
                kernel.run(block - done * lag * row_words(), divide_up(tile.width + margin - lag * done, 8));
                kill_past_edges(block - done * lag * row_words(), first - done * lag, done);
            }
            const std::int64_t first_out = std::max<std::int64_t>(first - margin, 0);
            copy_out(first_out, end - margin, block + (first_out - first) * row_words());
        }
    }

    [[nodiscard]] std::int64_t row_words() const { return blocking.layout.row_bytes / std::int64_t{sizeof(Word)}; }
    [[nodiscard]] std::int64_t plane_words() const { return blocking.layout.plane_bytes / std::int64_t{sizeof(Word)}; }
    [[nodiscard]] int drift() const { return range * generations; }

    void copy_in(std::int64_t first, std::int64_t end, Word* rows) const {
        const Size world = from.size();
        const std::int64_t x = wrapped(tile.x - drift(), world.width);
        std::int64_t y = wrapped(tile.y - drift() + first, world.height);
        for (std::int64_t row = first; row < end; ++row, rows += row_words()) {
            for (int plane = 0; plane < from.planes(); ++plane) {
                routines.copy_around(rows + plane * plane_words(), from.row(y, plane).data(), world.width, x,
                                     tile.width + 2 * drift());
            }
            y = y + 1 == world.height ? 0 : y + 1;
        }
    }

    /// For a block whose rows have had `done` generations. Dead cells as wide as the range shut out all that is
    /// further.
    void kill_past_edges(Word* rows, std::int64_t first, int done) const {
        if (!dead_edges) {
            return;
        }
        const Size world = from.size();
        const Point corner = tile.corner() - Point{drift() - done * range, drift() - done * range - first};
        const std::int64_t width = tile.width + 2 * (drift() - done * range);
        const int lines = blocking.layout.rows;
        for (std::int64_t y = 0; y < lines && (corner.y < 0 || corner.y + lines > world.height); ++y) {
            if (corner.y + y < 0 || corner.y + y >= world.height) {
                std::fill_n(rows + y * row_words(), row_words(), 0);
            }
        }
        for (const std::int64_t start : {-corner.x - range, world.width - corner.x}) {
            for (std::int64_t x = std::max<std::int64_t>(start, 0); x < std::min(start + range, width); ++x) {
                kill_column(rows + x / word_bits, ~(Word{1} << x % word_bits));
            }
        }
    }

    void kill_column(Word* top, Word kept) const {
        const std::int64_t stride = row_words();
        for (int plane = 0; plane < from.planes(); ++plane, top += plane_words()) {
            for (std::int64_t at = 0, end = blocking.layout.rows * stride; at < end; at += stride) {
                top[at] &= kept;
            }
        }
    }

    void copy_out(std::int64_t first, std::int64_t end, const Word* rows) const {
        for (std::int64_t row = first; row < end; ++row, rows += row_words()) {
            for (int plane = 0; plane < to.planes(); ++plane) {
                routines.append_bits(to.row(tile.y + row, plane).data(), tile.x, rows + plane * plane_words(), 0,
                                     tile.width);
            }
        }
    }

    /// A tile's rows are too short for the processor to see them coming.
    void prefetch(std::int64_t row_in, std::int64_t row_out) const {
        constexpr int second_level = 2;
        const std::int64_t y_in = wrapped(tile.y - drift() + row_in, from.size().height);
        const std::int64_t y_out = tile.y + std::clamp<std::int64_t>(row_out, 0, tile.height - 1);
        constexpr int line_words = line_cells / word_bits;
        const std::int64_t first = std::max<std::int64_t>(tile.x - drift(), 0) / word_bits;
        const std::int64_t last = std::min(tile.x + tile.width + drift(), from.size().width - 1) / word_bits;
        for (int plane = 0; plane < from.planes(); ++plane) {
            for (const Word* row : {from.row(y_in, plane).data(), std::as_const(to).row(y_out, plane).data()}) {
                for (std::int64_t word = first; word < last; word += line_words) {
                    __builtin_prefetch(row + word, 0, second_level);
                }
                __builtin_prefetch(row + last, 0, second_level);
            }
        }
    }
};

/// A circuit's kernel for one way of blocking.
class BlockedKernel {
public:
    BlockedKernel(Processor& processor, const Circuit& circuit, const Blocking& blocking)
        : processor_{processor}, range_{circuit.range}, blocking_{blocking}, kernel_{make_column_kernel(
                                                                                 circuit, blocking.layout,
                                                                                 processor.instruction_set)} {}

    [[nodiscard]] const Blocking& blocking() const { return blocking_; }
    [[nodiscard]] std::string_view manner() const { return kernel_->manner(); }

    void advance(const Grid& from, Grid& to, int generations, bool dead_edges) {
        const Size world = from.size();
        const std::int64_t lines = world.height * (world.width / line_cells + 1);
        const int threads = processor_.workers.threads_for(
            static_cast<double>(lines) * (generations * blocking_.cycles_per_line + blocking_.copying_cycles_per_line));
        while (std::ssize(buffers_) < threads) {
            buffers_.emplace_back(blocking_.layout.row_bytes / sizeof(Word) * blocking_.buffer_rows);
        }
        const Tiling tiling{world, 2 * range_ * generations, blocking_.tile_lines, threads};
        processor_.workers.run(tiling.count(), threads, [&](std::int64_t index, int worker) {
            const TilePass pass{processor_.rows,    *kernel_, blocking_,   from,      to,
                                tiling.tile(index), range_,   generations, dead_edges};
            pass.run(buffers_[worker].data());
        });
    }

private:
    Processor& processor_;
    int range_;
    Blocking blocking_;
    std::unique_ptr<ColumnKernel> kernel_;
    /// One for each worker.
    std::vector<LineBuffer<Word>> buffers_;
};

class CircuitStepper final : public Stepper {
public:
    CircuitStepper(Processor& processor, const Circuit& circuit, const Space& world)
        : gates_{circuit.count(CircuitNode::Kind::gate)},
          dead_edges_{!world.is_torus()}, deep_{processor, circuit, deep_blocking(circuit, world.size())} {
        if (deep_.blocking().outgrows_cache) {
            shallow_.emplace(processor, circuit, shallow_blocking(circuit, world.size()));
        }
    }

    [[nodiscard]] std::string method() const override {
        return fmt::format("{} gates {}, up to {} generations a pass", gates_, deep_.manner(), generations_per_pass());
    }

    [[nodiscard]] int generations_per_pass() const override { return deep_.blocking().generations; }

    int advance(const Grid& from, Grid& to, std::uint64_t most) override {
        const int generations = static_cast<int>(std::min<std::uint64_t>(most, generations_per_pass()));
        (shallow_ && generations <= most_shallow_generations ? *shallow_ : deep_)
            .advance(from, to, generations, dead_edges_);
        return generations;
    }

private:
    int gates_;
    bool dead_edges_;
    BlockedKernel deep_;
    std::optional<BlockedKernel> shallow_;
};

} // namespace

std::unique_ptr<Stepper> make_circuit_stepper(Processor& processor, const Rule& rule, const Space& world) {
    return std::make_unique<CircuitStepper>(processor, compile_circuit(rule), world);
}

} // namespace lifebreak
