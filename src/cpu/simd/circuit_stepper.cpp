#include "cpu/simd/circuit_stepper.hpp"

#include "cpu/simd/blocking.hpp"
#include "cpu/simd/column_kernel.hpp"
#include "cpu/simd/line_buffer.hpp"
#include "cpu/simd/tile_pass.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace lifebreak {
namespace {

/// A circuit's kernel for one way of blocking.
class BlockedKernel {
public:
    BlockedKernel(Processor& processor, const Circuit& circuit, const Blocking& blocking)
        : processor_{processor}, range_{circuit.range}, blocking_{blocking}, kernel_{make_column_kernel(
                                                                                 circuit, blocking.layout,
                                                                                 processor.instruction_set)} {
        if (blocking.layout.strided) {
            strided_.emplace(processor.instruction_set, blocking.tile_lines);
        }
    }

    [[nodiscard]] const Blocking& blocking() const { return blocking_; }
    [[nodiscard]] std::string_view manner() const { return kernel_->manner(); }

    /// Steps the columns from `left` on, or with strided rows as many as make whole tiles. Returns where it ended.
    std::int64_t advance(const Grid& from, Grid& to, std::int64_t left, int generations, bool dead_edges,
                         PassGuard& guard) {
        const std::int64_t tile_cells = blocking_.tile_lines * line_cells;
        const bool is_ring = strided_ && !dead_edges && from.size().width == tile_cells;
        Size world{from.size().width - left, from.size().height};
        if (strided_ && !is_ring) {
            world.width -= world.width % (tile_cells - divide_up(2 * range_ * generations, word_bits) * word_bits);
        }
        const std::int64_t lines = world.height * (world.width / line_cells + 1);
        const int threads = processor_.workers.threads_for(
            static_cast<double>(lines) * (generations * blocking_.cycles_per_line + blocking_.copying_cycles_per_line));
        while (std::ssize(buffers_) < threads) {
            buffers_.emplace_back(blocking_.layout.row_bytes / sizeof(Word) * blocking_.buffer_rows);
        }
        const Tiling tiling{world, 2 * range_ * generations, blocking_.tile_lines, threads, is_ring};
        processor_.workers.run(tiling.count(), threads, [&](std::int64_t index, int worker) {
            if (guard.should_drop()) {
                return;
            }
            const TilePass pass{.routines = processor_.rows,
                                .strided = strided_ ? &*strided_ : nullptr,
                                .kernel = *kernel_,
                                .blocking = blocking_,
                                .from = from,
                                .to = to,
                                .tile = tiling.tile(index).moved({left, 0}),
                                .range = range_,
                                .generations = generations,
                                .dead_edges = dead_edges};
            pass.run(buffers_[worker].data());
        });
        return left + world.width;
    }

private:
    Processor& processor_;
    int range_;
    Blocking blocking_;
    std::unique_ptr<ColumnKernel> kernel_;
    std::optional<StridedRows> strided_;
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
        if (const auto blocking = strided_blocking(circuit, world.size())) {
            strided_.emplace(processor, circuit, *blocking);
        }
    }

    [[nodiscard]] std::string method() const override {
        return fmt::format("{} gates {}{}, up to {} generations a pass", gates_, deep_.manner(),
                           strided_ ? " on strided rows" : "", generations_per_pass());
    }

    [[nodiscard]] int generations_per_pass() const override { return deep_.blocking().generations; }

    int advance(const Grid& from, Grid& to, std::uint64_t most, PassGuard& guard) override {
        const int generations = static_cast<int>(std::min<std::uint64_t>(most, generations_per_pass()));
        const std::int64_t done = strided_ && generations >= fewest_strided_generations
                                      ? strided_->advance(from, to, 0, generations, dead_edges_, guard)
                                      : 0;
        if (done < from.size().width) {
            (shallow_ && generations <= most_shallow_generations ? *shallow_ : deep_)
                .advance(from, to, done, generations, dead_edges_, guard);
        }
        return generations;
    }

private:
    int gates_;
    bool dead_edges_;
    BlockedKernel deep_;
    std::optional<BlockedKernel> shallow_;
    std::optional<BlockedKernel> strided_;
};

} // namespace

std::unique_ptr<Stepper> make_circuit_stepper(Processor& processor, const Rule& rule, const Space& world) {
    return std::make_unique<CircuitStepper>(processor, compile_circuit(rule), world);
}

} // namespace lifebreak
