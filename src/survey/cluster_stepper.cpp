#include "survey/cluster_stepper.hpp"

#include "cpu/simd_engine.hpp"
#include "patterns/history_states.hpp"
#include "rules/differences.hpp"

#include <bit>
#include <cstring>

namespace lifebreak {
namespace {

constexpr std::size_t words_per_line = 64 / sizeof(std::uint64_t);

Space survey_plane() {
    return {{64, 64}, Edges::open()};
}

} // namespace

ClusterStepper::ClusterStepper(const Rule& rule, InstructionSet set)
    : rule_{rule_of_live_cells(rule)}, set_{set}, range_{rule_.range()}, planes_{plane_count(rule_)}, strobe_{
                                                                                                          strobe_period(
                                                                                                              rule_)} {
    check_rule_fits(rule_, survey_plane());
    if (range_ > 1 || !has_circuit(rule_)) {
        world_.emplace([](Space space, const Rule& its) { return make_simd_engine(space, its, {.threads = 1}); },
                       survey_plane(), rule_);
        return;
    }
    for (std::uint64_t generation = 0; generation < strobe_; ++generation) {
        circuits_.push_back(compile_circuit(rule_of_differences(rule_, generation != 0)));
    }
    cost_ = std::max(circuits_.front().count(CircuitNode::Kind::gate) / 32, 1);
}

void ClusterStepper::step(const Cluster& from, std::uint64_t generation, int generations, Cluster& to) {
    if (from.empty()) {
        to = from;
    } else if (world_) {
        step_by_engine(from, generation, generations, to);
    } else {
        step_by_circuit(from, generation, generations, to);
    }
}

Cluster ClusterStepper::stepped(Cluster cells, std::uint64_t generation, std::uint64_t generations) {
    for (std::uint64_t done = 0; done < generations; done += most_generations) {
        step(cells, generation + done, static_cast<int>(std::min<std::uint64_t>(generations - done, most_generations)),
             cells);
    }
    return cells;
}

// The rows are stepped as one long line of bits, so that a narrow cluster fills the vectors too. A kernel moves the
// cells a row up and a column left in each generation. They therefore only ever spread that way, by two.
void ClusterStepper::step_by_circuit(const Cluster& from, std::uint64_t generation, int generations, Cluster& to) {
    const std::size_t stride = from.stride();
    const std::size_t above = 2 * static_cast<std::size_t>(generations);
    const std::size_t rows = above + static_cast<std::size_t>(from.box().height);
    const std::size_t used = (rows + 3) * stride + 3 * words_per_line;
    if (used > plane_stride_) {
        // The odd line keeps planes out of each other's cache sets.
        plane_stride_ = std::bit_ceil(std::max<std::size_t>(used, 8192)) + words_per_line;
        rows_ = GrowingArray<std::uint64_t>(planes_ * plane_stride_);
        kernels_.clear();
    }
    for (int plane = 0; plane < planes_; ++plane) {
        auto* const bytes = reinterpret_cast<char*>(&rows_[plane * plane_stride_]);
        std::memset(bytes, 0, used * sizeof(std::uint64_t));
        std::memcpy(bytes + above * stride * sizeof(std::uint64_t) + Cluster::spare_bits / 8, from.plane(plane).data(),
                    from.plane(plane).size_bytes());
    }
    const std::array<const ColumnKernel*, 2> kernels{&kernel(stride, generation), &kernel(stride, generation + 1)};
    for (int done = 0; done < generations; ++done) {
        const std::size_t first = (above - 2 * (done + 1)) * stride / words_per_line * words_per_line;
        kernels[done % 2]->run(&rows_[first], (rows * stride - first) * sizeof(std::uint64_t));
    }
    to.assign({rows_.data(), stride, plane_stride_, rows, planes_,
               from.box().corner() + Point{generations - Cluster::spare_bits, -generations}});
}

const ColumnKernel& ClusterStepper::kernel(std::size_t stride, std::uint64_t generation) {
    const std::size_t phase = generation & (strobe_ - 1);
    kernels_.resize(std::max(kernels_.size(), 2 * stride + 2));
    auto& kernel = kernels_[2 * stride + phase];
    if (!kernel) {
        kernel = make_column_kernel(circuits_[phase],
                                    {.rows = 1,
                                     .plane_bytes = static_cast<int>(plane_stride_ * sizeof(std::uint64_t)),
                                     .row_bytes = static_cast<int>(stride * sizeof(std::uint64_t))},
                                    set_);
    }
    return *kernel;
}

void ClusterStepper::step_by_engine(const Cluster& from, std::uint64_t generation, int generations, Cluster& to) {
    const Point corner = from.box().corner();
    world_->set_generation(generation % 2);
    world_->write({}, from.grid());
    world_->step(generations);
    const Rect box = world_->headcount().bounds;
    to = box.empty() ? Cluster{} : Cluster{world_->read(box), corner + box.corner(), planes_};
    if (!box.empty()) {
        world_->fill(box, Soup::empty());
    }
}

} // namespace lifebreak
