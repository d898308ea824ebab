#include "gpu/tiles/device_tiles.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

constexpr Word most_tile_passes = 256;
constexpr std::uint64_t counter_bytes = (shared::first_list_counter + most_tile_passes + 1) * sizeof(Word);

vulkan::Buffer word_for_each(const vulkan::Device& device, Word slots) {
    return {device, slots * sizeof(Word), vulkan::Memory::device};
}

} // namespace

DeviceTiles::DeviceTiles(const vulkan::Device& device, DoubleGrid& grids, std::shared_ptr<TilePasses> passes,
                         const std::optional<Table>& table)
    : device_{device}, grids_{grids}, passes_{std::move(passes)},
      slots_{table ? table->slots : static_cast<Word>(passes_->plan().tiles_in(grids.current().size()))},
      flags_{word_for_each(device, slots_)}, lists_{word_for_each(device, slots_), word_for_each(device, slots_)},
      counters_{device, counter_bytes, vulkan::Memory::device}, host_counters_{device, counter_bytes,
                                                                               vulkan::Memory::host},
      setup_{vulkan::device_buffer_of(
          device, std::array{shared::TileSetup{.surface = passes_->plan().surface,
                                               .claimable = table.value_or(Table{}).claimable,
                                               .keys = table.value_or(Table{}).keys,
                                               .flags = flags_.address(),
                                               .list_0 = lists_[0].address(),
                                               .list_1 = lists_[1].address(),
                                               .counters = counters_.address(),
                                               .slots = slots_,
                                               .most_claimed = table.value_or(Table{}).most_claimed}})},
      commands_{device} {
    std::ranges::fill(counts(), 0);
    commands_.run({}, {.before = [&](vulkan::Commands& commands) { commands.clear(flags_); }});
}

void DeviceTiles::wake_edited(std::span<const Rect> regions) {
    // An invocation takes one box, and should not take long.
    const std::int64_t longest = std::max(passes_->plan().side, 4 * word_bits);
    std::vector<shared::CellBox> boxes;
    for (const Rect& region : regions) {
        for (std::int64_t y = region.y; y < region.bottom(); y += longest) {
            for (std::int64_t x = region.x; x < region.right(); x += longest) {
                boxes.push_back(cell_box_of(intersection(region, {x, y, longest, longest})));
            }
        }
    }
    if (boxes.empty()) {
        return;
    }
    const vulkan::Buffer items = vulkan::device_buffer_of(device_, boxes);
    shared::TileArguments given = arguments();
    given.items = items.address();
    given.count = static_cast<Word>(boxes.size());
    commands_.run(tile_job(device_, TILE_JOB_WAKE_BOXES, passes_->plan(), given, boxes.size()), carrying_counters());
}

void DeviceTiles::wake_occupied(bool empty_too) {
    shared::TileArguments given = arguments();
    given.blindly = empty_too ? 1 : 0;
    const std::uint64_t blocks = given.from.words_per_row * divide_up(given.from.height, word_bits);
    commands_.run(tile_job(device_, TILE_JOB_WAKE_OCCUPIED, passes_->plan(), given, blocks), carrying_counters());
}

std::uint64_t DeviceTiles::advance(std::uint64_t most, bool odd, PassGuard& guard) {
    if (awake_count() == 0) {
        grids_.turn(most);
        return most;
    }
    const std::uint64_t depth = passes_->depth();
    const Word most_awake = passes_->room_for(list_length(0));
    std::vector<vulkan::Dispatch> dispatches;
    // The generations done before each pass, and after the last.
    std::vector<std::uint64_t> done{0};
    const auto follows_deep = [&](Word pass) { return pass == 0 ? after_deep_pass_ : done[pass] - done[pass - 1] > 1; };
    // Several passes overwrite the current grid, so they must not be cut in parts with a frame between.
    double fitting = 1;
    Word passes = 0;
    for (; done.back() < most && passes + 1 <= fitting; ++passes) {
        const std::uint64_t left = most - done.back();
        const bool odd_now = odd != (passes % 2 != 0);
        shared::TileArguments given = arguments(passes);
        given.most_awake = most_awake;
        given.generations = static_cast<Word>(std::min(left - 1 + left % 2, depth));
        given.inverted = (passes_->plan().inversion(odd_now) & 1U) | (passes_->plan().inversion(!odd_now) & 2U);
        // After a deep pass the other grid is no guide to what changed, and that pass has woken enough for two.
        given.blindly = given.generations == 1 && follows_deep(passes) ? 1 : 0;
        const std::vector<vulkan::Dispatch> pass = passes_->dispatches(given);
        dispatches.insert(dispatches.end(), pass.begin(), pass.end());
        done.push_back(done.back() + given.generations);
        fitting = std::min<double>(commands_.work_per_submission() / vulkan::work_of(pass), most_tile_passes);
    }

    vulkan::PacedCommands::Hooks hooks = carrying_counters();
    hooks.submit_last = [&](vulkan::Commands& commands) { grids_.submit_and_turn(commands, passes); };
    hooks.give_up = [&] { return passes == 1 && guard.should_drop(); };
    commands_.run(dispatches, hooks);
    if (guard.dropped()) {
        has_dropped_pass_ = true;
        return 0;
    }

    Word finished = 1;
    while (finished < passes && list_length(finished) <= most_awake) {
        ++finished;
    }
    // Both grids hold a whole generation, so it did no harm to show the wrong one meanwhile.
    grids_.turn(passes - finished);
    after_deep_pass_ = follows_deep(finished);
    move_on_to(finished);
    return done[finished];
}

shared::TileArguments DeviceTiles::arguments(Word pass) const {
    const bool turned = pass % 2 != 0;
    return {.from = (turned ? grids_.spare() : grids_.current()).address(),
            .to = (turned ? grids_.current() : grids_.spare()).address().bands,
            .tiles = setup_.address(),
            .pass = pass,
            .list = (present_list_ + pass) % 2};
}

vulkan::PacedCommands::Hooks DeviceTiles::carrying_counters() const {
    return {.before = [this](vulkan::Commands& list) { list.copy(host_counters_, 0, counters_, 0, counter_bytes); },
            .after = [this](vulkan::Commands& list) { list.copy(counters_, 0, host_counters_, 0, counter_bytes); }};
}

void DeviceTiles::move_on_to(Word pass) {
    const std::span lengths = counts().subspan(shared::first_list_counter);
    lengths.front() = lengths[pass];
    std::ranges::fill(lengths.subspan(1), 0);
    present_list_ = (present_list_ + pass) % 2;
}

} // namespace lifebreak
