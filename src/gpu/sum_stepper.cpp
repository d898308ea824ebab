#include "gpu/sum_stepper.hpp"

#include "gpu/cell_operations.hpp"
#include "vulkan/kernel_library.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

/// The live cells' grid starts this far to the left of the world, so that no offset is negative.
int margin_for(int range) {
    return range + 1;
}

Size live_grid_size(const Rule& rule, Size world) {
    // A word's last cell looks a range further, and the kernel loads up to a word past that.
    return {world.width + 2 * margin_for(rule.range) + 3 * word_bits, world.height};
}

/// Each row of the neighbourhood, then the runs of cells that enter or leave it when it moves down a row.
std::vector<shared::Segment> segments_of(const Rule& rule, std::int64_t height) {
    std::vector<shared::Segment> segments;
    const int margin = margin_for(rule.range);
    const auto add = [&](int dy, Interval offsets, int weight) {
        if (offsets.low <= offsets.high) {
            segments.push_back({static_cast<Word>(wrapped(dy, height)), static_cast<Word>(offsets.low + margin),
                                static_cast<Word>(offsets.high + 1 + margin), weight});
        }
    };
    const auto row = [&](int dy) { return neighbourhood_row(rule, dy); };
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        add(dy, row(dy), 1);
    }
    add(-rule.range - 1, row(-rule.range), -1);
    add(rule.range, row(rule.range), 1);
    for (int dy = -rule.range; dy < rule.range; ++dy) {
        // The shapes are symmetric, so of two rows one holds the other.
        const bool widens = row(dy).high > row(dy + 1).high;
        const Interval outer = row(widens ? dy : dy + 1);
        const Interval inner = row(widens ? dy + 1 : dy);
        add(dy, {outer.low, inner.low - 1}, widens ? 1 : -1);
        add(dy, {inner.high + 1, outer.high}, widens ? 1 : -1);
    }
    return segments;
}

std::vector<Word> outcome_bits(std::span<const Rule> rules) {
    std::vector<Word> words;
    for (const Rule& rule : rules) {
        const std::size_t first = words.size();
        words.resize(first + (neighbour_count(rule) + 1) / 16 + 1);
        for (const int alive : {0, 1}) {
            for (const Interval& counts : (alive == 1 ? rule.survival : rule.birth).intervals()) {
                for (int count = counts.low + alive; count <= counts.high + alive; ++count) {
                    words[first + count / 16] |= Word{1} << (count % 16 * 2 + alive);
                }
            }
        }
    }
    return words;
}

/// An upper bound on the turns of the kernel's loops for these segments.
std::int64_t loop_turns(std::span<const shared::Segment> segments) {
    std::int64_t turns = 0;
    for (const shared::Segment& segment : segments) {
        turns += 1 + std::max<std::int64_t>(segment.end / word_bits - segment.begin / word_bits, 1);
    }
    return turns;
}

} // namespace

SumStepper::SumStepper(const vulkan::Device& device, std::span<const Rule> rules, Size tile, std::uint64_t band_bytes)
    : device_{device}, range_{rules[0].range}, one_interval_{rules.size() == 1 &&
                                                             rules[0].birth.intervals().size() <= 1 &&
                                                             rules[0].survival.intervals().size() <= 1},
      segment_list_{segments_of(rules[0], tile.height)},
      live_cells_{device, live_grid_size(rules[0], {tile.width, tile.height * std::ssize(rules)}), 1, band_bytes},
      segments_{vulkan::device_buffer_of(device, segment_list_)}, outcomes_{vulkan::device_buffer_of(
                                                                      device, outcome_bits(rules))} {
    const Rule& rule = rules[0];
    const auto whole = std::span{segment_list_}.first(2 * range_ + 1);
    const auto moving = std::span{segment_list_}.subspan(whole.size());

    // Tall strips spread the cost of the first row; a GPU also wants many invocations; and lavapipe silently ends a
    // shader's loops after 65,535 turns in all.
    constexpr std::int64_t most_turns = 60'000;
    constexpr std::int64_t other_turns_per_row = 20;
    const std::int64_t wanted_invocations = device.info().is_software() ? 512 : 65536;
    const std::int64_t filling = divide_up(tile.width, word_bits) * live_cells_.size().height / wanted_invocations;
    const std::int64_t allowed = (most_turns - loop_turns(whole)) / (loop_turns(moving) + other_turns_per_row);
    const std::int64_t strip_rows = std::min(std::clamp<std::int64_t>(filling, 8, 64 + 8 * range_), allowed);

    const Interval birth = rule.birth.empty() ? Interval{0, -1} : rule.birth.intervals().front();
    const Interval survival = rule.survival.empty() ? Interval{0, -1} : rule.survival.intervals().front();
    arguments_ = {.live_bands = live_cells_.address().bands,
                  .segments = segments_.address(),
                  .outcomes = outcomes_.address(),
                  .outcome_words = static_cast<Word>(outcomes_.bytes() / sizeof(Word) / rules.size()),
                  .tile_rows = static_cast<Word>(tile.height),
                  .live_words_per_row = live_cells_.address().words_per_row,
                  .live_band_shift = live_cells_.address().band_shift,
                  .whole_segments = static_cast<Word>(whole.size()),
                  .all_segments = static_cast<Word>(segment_list_.size()),
                  .strip_rows = static_cast<Word>(strip_rows),
                  .states = static_cast<Word>(rule.states),
                  .birth_low = static_cast<Word>(birth.low),
                  .birth_span = static_cast<Word>(birth.high - birth.low + 1),
                  .survival_low = static_cast<Word>(survival.low + 1),
                  .survival_span = static_cast<Word>(survival.high - survival.low + 1)};
}

std::uint64_t SumStepper::bytes_for(const Rule& rule, Size world) {
    return Grid::bytes_for(live_grid_size(rule, world), 1);
}

Pass SumStepper::pass(const DeviceGrid& from, const DeviceGrid& to) const {
    shared::SumStepArguments arguments = arguments_;
    arguments.from = from.address();
    arguments.to = to.address().bands;
    const auto kernel = device_.kernels().get({"step_sums.comp", {{"ONE_INTERVAL", one_interval_ ? 1 : 0}}});

    const Size tile{from.size().width, arguments.tile_rows};
    const double segments_per_word = arguments.all_segments - arguments.whole_segments +
                                     static_cast<double>(arguments.whole_segments) / arguments.strip_rows;
    return {.dispatches = {copy_cells(device_, from.address(), {-margin_for(range_), 0}, live_cells_.address(),
                                      Rect::all_of(live_cells_.size()), Blend::replace, 2),
                           {kernel, arguments,
                            groups_for_stack(tile, from.size().height / tile.height, arguments.strip_rows)}},
            .work = (500 + 200 * segments_per_word) * arguments.from.words_per_row * arguments.from.height};
}

} // namespace lifebreak
