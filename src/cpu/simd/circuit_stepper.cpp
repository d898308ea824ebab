#include "cpu/simd/circuit_stepper.hpp"

#include "cpu/simd/interpreted_kernel.hpp"
#include "cpu/simd/line_buffer.hpp"
#include "cpu/simd/x86_kernel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifebreak {
namespace {

/// How a rule's work is cut up so that it stays in the caches.
struct Blocking {
    Blocking(const Circuit& circuit, Size world) {
        const int planes = static_cast<int>(circuit.outputs.size());
        const int operations = circuit.count(CircuitNode::Kind::gate) + 2 * (circuit.range + planes);
        cycles_per_line = operations / 3.0;
        copying_cycles_per_line = 20.0 * planes;

        // Each generation of a pass shares the cost of copying, and adds rows to the margin.
        constexpr int most_margin = 128;
        const double balance =
            std::sqrt(copying_cycles_per_line / cycles_per_line * static_cast<double>(world.height) / circuit.range);
        generations = static_cast<int>(
            std::bit_floor(static_cast<unsigned>(std::clamp<double>(balance, 1, most_margin / 2.0 / circuit.range))));
        const int margin = 2 * circuit.range * generations;

        // A block's code fits the cache of decoded instructions, and its cells the first-level cache.
        constexpr int block_operations = 1000;
        constexpr int block_lines = 384;
        const int rows = std::clamp(block_operations / operations, 8, planes <= 2 ? 24 : 16);
        tile_lines = std::clamp(block_lines / (rows * planes), 4, 32);
        const auto lines =
            static_cast<int>(std::min<std::int64_t>(tile_lines, divide_up(world.width + margin, line_cells)));
        // One more line to read into, and an odd number of them so that a column spreads over the whole cache.
        layout = {
            .rows = rows, .plane_bytes = lines * line_bytes, .row_bytes = ((lines * planes + 1) | 1) * line_bytes};
        buffer_rows = 2 * (margin + rows);
    }

    double cycles_per_line;
    double copying_cycles_per_line;
    int generations;
    int tile_lines;
    ColumnLayout layout;
    int buffer_rows;
};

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
            for (int done = 1; done <= generations && first + rows > lag * done; ++done) {
                if (generations >= rows && done <= rows) {
                    prefetch(first + rows + done - 1, first - margin + done - 1);
                }
                kernel.run(block - done * lag * row_words(), divide_up(tile.width + margin - lag * done, 8));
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
        for (int plane = 0; plane < from.planes(); ++plane) {
            for (std::int64_t x = tile.x; x < tile.x + tile.width + line_cells; x += line_cells) {
                const std::int64_t word = std::min(x, from.size().width - 1) / word_bits;
                __builtin_prefetch(from.row(y_in, plane).data() + word, 0, second_level);
                __builtin_prefetch(to.row(y_out, plane).data() + word, 0, second_level);
            }
        }
    }
};

class CircuitStepper final : public Stepper {
public:
    CircuitStepper(Processor& processor, const Circuit& circuit, Size world)
        : processor_{processor}, range_{circuit.range}, blocking_{circuit, world}, kernel_{make_x86_kernel(
                                                                                       circuit, blocking_.layout,
                                                                                       processor.instruction_set)} {
        method_ = fmt::format("{} gates {}, up to {} generations a pass", circuit.count(CircuitNode::Kind::gate),
                              kernel_ ? "in machine code" : "interpreted", blocking_.generations);
        if (!kernel_) {
            kernel_ = make_interpreted_kernel(circuit, blocking_.layout);
        }
    }

    [[nodiscard]] std::string method() const override { return method_; }
    [[nodiscard]] int generations_per_pass() const override { return blocking_.generations; }

    int advance(const Grid& from, Grid& to, std::uint64_t most) override {
        const int generations = static_cast<int>(std::min<std::uint64_t>(most, blocking_.generations));
        const Size world = from.size();
        const auto lines = static_cast<double>(world.height * (world.width / line_cells + 1));
        const int threads = processor_.workers.threads_for(
            lines * (generations * blocking_.cycles_per_line + blocking_.copying_cycles_per_line));
        while (std::ssize(buffers_) < threads) {
            buffers_.emplace_back(blocking_.layout.row_bytes / sizeof(Word) * blocking_.buffer_rows);
        }
        const Tiling tiling{world, 2 * range_ * generations, blocking_.tile_lines, threads};
        processor_.workers.run(tiling.count(), threads, [&](std::int64_t index, int worker) {
            const TilePass pass{processor_.rows,    *kernel_, blocking_,  from, to,
                                tiling.tile(index), range_,   generations};
            pass.run(buffers_[worker].data());
        });
        return generations;
    }

private:
    Processor& processor_;
    int range_;
    Blocking blocking_;
    std::unique_ptr<ColumnKernel> kernel_;
    std::string method_;
    /// One for each worker.
    std::vector<LineBuffer<Word>> buffers_;
};

} // namespace

std::unique_ptr<Stepper> make_circuit_stepper(Processor& processor, const Rule& rule, Size world) {
    return std::make_unique<CircuitStepper>(processor, compile_circuit(rule), world);
}

} // namespace lifebreak
