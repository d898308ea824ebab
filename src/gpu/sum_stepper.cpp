#include "gpu/sum_stepper.hpp"

#include "gpu/cell_operations.hpp"
#include "vulkan/kernel_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace lifebreak {
namespace {

/// The operations for a word: in one turn of the kernel's loops, and in deciding its cells.
constexpr double work_per_turn = 100;
constexpr double work_per_word = 500;

Size live_grid_size(const CountingRule& rule, const Space& tile, std::int64_t tiles = 1) {
    // A word's last cell looks a margin further, and the kernel loads up to a word past that.
    // Rows are taken round the grid, so one run of empty ones is past both dead edges.
    return {tile.size().width + 2 * Segments::margin_for(rule) + 3 * word_bits,
            (tile.size().height + (tile.is_torus() ? 0 : rule.range)) * tiles};
}

/// The planes of the live cells' grid if the rule has weights, and otherwise 0.
int weighted_planes(const CountingRule& rule) {
    return !rule.state_weights.empty() ? plane_count(rule) : weighs_centre(rule.neighbourhood) ? 1 : 0;
}

std::vector<Word> outcome_bits(std::span<const Rule> rules) {
    std::vector<Word> words;
    for (const Rule& each : rules) {
        const auto& rule = each.get<CountingRule>();
        const std::size_t first = words.size();
        words.resize(first + sum_bounds(rule).high / 16 + 2);
        for (const int alive : {0, 1}) {
            for (const Interval& counts : (alive == 1 ? rule.survival : rule.birth).intervals()) {
                const int own = alive * own_share(rule);
                for (int count = counts.low + own; count <= counts.high + own; ++count) {
                    words[first + count / 16] |= Word{1} << (count % 16 * 2 + alive);
                }
            }
        }
    }
    return words;
}

} // namespace

SumStepper::SumStepper(const vulkan::Device& device, std::span<const Rule> rules, const Space& tile,
                       std::uint64_t band_bytes)
    : SumStepper{device, rules, rules.front().get<CountingRule>(), tile, band_bytes} {}

SumStepper::SumStepper(const vulkan::Device& device, std::span<const Rule> rules, const CountingRule& rule,
                       const Space& tile, std::uint64_t band_bytes)
    : device_{device}, rule_{rule}, words_{divide_up(tile.size().width, word_bits) * tile.size().height *
                                           std::ssize(rules)},
      margin_{Segments::margin_for(rule)}, one_interval_{rules.size() == 1 && rule.birth.intervals().size() <= 1 &&
                                                         rule.survival.intervals().size() <= 1},
      dead_edges_{!tile.is_torus()},
      weighted_planes_{weighted_planes(rule)}, segments_{rule, live_grid_size(rule, tile).height},
      live_cells_{device, live_grid_size(rule, tile, std::ssize(rules)), std::max(weighted_planes_, 1), band_bytes},
      segment_buffer_{vulkan::device_buffer_of(device, segments_.list)}, outcomes_{vulkan::device_buffer_of(
                                                                             device, outcome_bits(rules))} {
    // Each strip begins by counting a whole neighbourhood.
    const double start = work_per_turn * static_cast<double>(segments_.first_turns) /
                         (work_per_word + work_per_turn * static_cast<double>(segments_.row_turns));
    data_strip_rows_ = estimate_strip_rows(start, std::min(64 + 8 * rule.range, most_strip_rows()));
    shape_ = {.generations = 1, .strip_rows = data_strip_rows_};

    const Interval birth = rule.birth.empty() ? Interval{0, -1} : rule.birth.intervals().front();
    const Interval survival = rule.survival.empty() ? Interval{0, -1} : rule.survival.intervals().front();
    arguments_ = {.live_bands = live_cells_.address().bands,
                  .segments = segment_buffer_.address(),
                  .outcomes = outcomes_.address(),
                  .outcome_words = static_cast<Word>(outcomes_.bytes() / sizeof(Word) / rules.size()),
                  .tile_rows = static_cast<Word>(tile.size().height),
                  .live_tile_rows = static_cast<Word>(live_grid_size(rule, tile).height),
                  .live_words_per_row = live_cells_.address().words_per_row,
                  .live_band_shift = live_cells_.address().band_shift,
                  .whole_segments = static_cast<Word>(segments_.whole),
                  .row_segments = static_cast<Word>(segments_.rows),
                  .states = static_cast<Word>(rule.states),
                  .birth_low = static_cast<Word>(birth.low),
                  .birth_span = static_cast<Word>(birth.high - birth.low + 1),
                  .survival_low = static_cast<Word>(survival.low + own_share(rule)),
                  .survival_span = static_cast<Word>(survival.high - survival.low + 1)};
}

std::uint64_t SumStepper::bytes_for(const Rule& rule, const Space& world) {
    const auto& counting = rule.get<CountingRule>();
    return Grid::bytes_for(live_grid_size(counting, world), std::max(weighted_planes(counting), 1));
}

void SumStepper::slice(int most_kept_words) {
    // The kernel takes a row round the torus only once.
    auto kernel = arguments_.live_tile_rows > 2U * rule_.range + 1 ? sliced_kernel(rule_, margin_, most_kept_words)
                                                                   : std::nullopt;
    const int rows = estimate_strip_rows(2 * rule_.range, 128 + 16 * rule_.range);
    // A software device spends its time on loads, of which the sliced kernel has far fewer.
    if (kernel &&
        (device_.info().is_software() || sliced_work_per_word(*kernel, rows) < data_work_per_word(data_strip_rows_))) {
        sliced_ = std::move(kernel);
        shape_.strip_rows = std::min(rows, most_strip_rows());
    }
}

void SumStepper::prepare() const {
    if (sliced_) {
        static_cast<void>(device_.kernels().get(sliced_->source));
    }
}

int SumStepper::most_strip_rows() const {
    // lavapipe silently ends a shader's loops after 65,535 turns in all.
    constexpr std::int64_t most_turns = 60'000;
    constexpr std::int64_t other_turns_per_row = 20;
    return static_cast<int>(sliced_
                                ? most_turns / other_turns_per_row - 2 * rule_.range
                                : (most_turns - segments_.first_turns) / (segments_.row_turns + other_turns_per_row));
}

int SumStepper::estimate_strip_rows(double start, int most) const {
    const vulkan::DeviceInfo& device = device_.info();
    const std::int64_t filling = words_ / (device.is_software() ? 512 : device.lanes());
    // Four invocations for each of a GPU's lanes hide its loads, but are not worth an eighth of the time in starts.
    const auto rows = device.is_software() ? std::max<std::int64_t>(filling, 8)
                                           : std::clamp(static_cast<std::int64_t>(8 * start), filling / 4, filling);
    return static_cast<int>(std::clamp<std::int64_t>(rows, 1, most));
}

double SumStepper::data_work_per_word(int rows) const {
    return work_per_word + work_per_turn * (static_cast<double>(segments_.row_turns) +
                                            static_cast<double>(segments_.first_turns) / rows);
}

double SumStepper::sliced_work_per_word(const SlicedKernel& kernel, int rows) const {
    return kernel.work_per_row * (1 + 2.0 * rule_.range / rows);
}

bool SumStepper::can_take(const KernelShape& shape) const {
    return shape.strip_rows >= 1 && shape.strip_rows <= most_strip_rows() &&
           shape == KernelShape{.generations = 1, .strip_rows = shape.strip_rows};
}

std::vector<KernelShape> SumStepper::neighbours_of(const KernelShape& shape) const {
    return {{.generations = 1, .strip_rows = std::min(2 * shape.strip_rows, most_strip_rows())},
            {.generations = 1, .strip_rows = std::max(shape.strip_rows / 2, 1)}};
}

std::optional<Pass> SumStepper::trial_pass(const KernelShape& shape, const DeviceGrid& from, const DeviceGrid& to,
                                           Compiling compiling) const {
    if (!sliced_) {
        return data_pass(shape.strip_rows, from, to);
    }
    vulkan::KernelLibrary& kernels = device_.kernels();
    auto kernel = compiling == Compiling::now ? kernels.get(sliced_->source) : kernels.get_if_ready(sliced_->source);
    if (!kernel) {
        return std::nullopt;
    }
    return pass_with(std::move(kernel), shape.strip_rows, sliced_work_per_word(*sliced_, shape.strip_rows), from, to);
}

std::string SumStepper::kind_of_rule() const {
    return fmt::format("{} {} {} {}", sliced_ ? "sliced" : "sums", static_cast<int>(rule_.neighbourhood),
                       std::bit_width(static_cast<unsigned>(rule_.range)), plane_count(rule_));
}

std::string SumStepper::method() const {
    return fmt::format("{} sums, strips of {} rows", sliced_ ? "bit-sliced" : "running", shape_.strip_rows);
}

Pass SumStepper::pass(const DeviceGrid& from, const DeviceGrid& to) const {
    auto own = trial_pass(shape_, from, to, Compiling::in_background);
    return own ? std::move(*own) : data_pass(data_strip_rows_, from, to);
}

Pass SumStepper::data_pass(int rows, const DeviceGrid& from, const DeviceGrid& to) const {
    auto kernel = device_.kernels().get({"step_sums.comp",
                                         {{"ONE_INTERVAL", one_interval_ ? 1 : 0},
                                          {"WEIGHTED", weighted_planes_},
                                          {"DIAGONAL_BITS", segments_.diagonal_bits}}});
    return pass_with(std::move(kernel), rows, data_work_per_word(rows), from, to);
}

Pass SumStepper::pass_with(std::shared_ptr<const vulkan::Kernel> kernel, int rows, double work_each,
                           const DeviceGrid& from, const DeviceGrid& to) const {
    shared::SumStepArguments arguments = arguments_;
    arguments.strip_rows = rows;
    arguments.from = from.address();
    arguments.to = to.address().bands;
    const Size tile{from.size().width, arguments.tile_rows};
    const double work = work_each * static_cast<double>(words_);
    const Rect copied = dead_edges_ ? Rect::at({margin_, 0}, from.size()) : Rect::all_of(live_cells_.size());
    return {{copy_cells(device_, from.address(), {copied.x - margin_, 0}, live_cells_.address(), copied, Blend::replace,
                        rule_.state_weights.empty() ? 2 : max_states),
             {std::move(kernel), arguments, groups_for_stack(tile, from.size().height / tile.height, rows), work}}};
}

} // namespace lifebreak
