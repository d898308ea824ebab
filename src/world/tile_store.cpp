#include "world/tile_store.hpp"

#include "rules/circuit.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace lifebreak {

Rect stepped_extent(const Space& space) {
    return intersection(space.extent(), Rect::at(origin_of(space.size()), {}).grown(max_stepped_reach));
}

Outgrown past_stepped_extent(std::uint64_t generations_done) {
    return Outgrown{fmt::format("the pattern reaches {} cells from the middle of its frame, which only the hashlife "
                                "engine can go past",
                                with_commas(max_stepped_reach)),
                    generations_done};
}

Outgrown past_memory(std::string_view place, std::uint64_t allowed, std::uint64_t generations_done) {
    return Outgrown{
        fmt::format("the pattern has outgrown the {} that it may take on {}", describe_bytes(allowed), place),
        generations_done};
}

int tile_side_for(const Rule& rule) {
    // A tile is read with a margin of the range, which should not be most of the work.
    const auto wide = static_cast<int>(std::bit_ceil(4U * rule.range()));
    return rule.range() <= max_circuit_range ? word_bits : std::clamp(wide, 128, 1024);
}

} // namespace lifebreak
