#include "gpu/table_stepper.hpp"

#include "vulkan/commands.hpp"
#include "vulkan/kernel_library.hpp"

#include <algorithm>

namespace lifebreak {

TableStepper::TableStepper(const vulkan::Device& device, std::span<const Rule> rules, const Space& tile)
    : device_{device}, tiles_{std::ssize(rules)}, dead_edges_{!tile.is_torus()},
      rule_arguments_{.states = static_cast<Word>(rules[0].states())} {
    std::vector<Word> words;
    for (const Rule& rule : rules) {
        const BlockTable table = block_table(rule);
        for (std::size_t block = 0; block < table.size(); ++block) {
            if (block % word_bits == 0) {
                words.push_back(0);
            }
            words.back() |= Word{table[block]} << block % word_bits;
        }
    }
    if (tiles_ == 1) {
        std::ranges::copy(words, rule_arguments_.table);
    } else {
        rule_arguments_.tables = tables_.emplace(vulkan::device_buffer_of(device, words)).address();
    }
}

Pass TableStepper::pass(const DeviceGrid& from, const DeviceGrid& to) const {
    constexpr double operations_per_word = 1500;
    const Size tile{from.size().width, from.size().height / tiles_};
    shared::TableStepArguments arguments = rule_arguments_;
    arguments.from = from.address();
    arguments.to = to.address().bands;
    arguments.tile_rows = static_cast<Word>(tile.height);
    vulkan::ShaderSource source{"step_table.comp"};
    if (tables_) {
        source.constants["STACKED"] = 1;
    }
    if (dead_edges_) {
        source.constants["DEAD"] = 1;
    }
    const std::uint64_t groups =
        groups_for_stack(tile, tiles_, tables_ ? shared::stacked_table_rows : shared::sweep_rows);
    const double work = operations_per_word * arguments.from.words_per_row * arguments.from.height;
    return {{{device_.kernels().get(source), arguments, groups, work}}};
}

} // namespace lifebreak
