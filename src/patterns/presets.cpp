#include "patterns/presets.hpp"

#include "patterns/library.hpp"
#include "rules/named_rules.hpp"

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

constexpr auto all_presets = std::to_array<Preset>({
    {"Life", "Life-like", "Conway's rule: chaos that settles into still lifes, oscillators and gliders.", 0.35},
    {"Brian's Brain", "Generations", "Every cell fires once and rests, so nearly everything flies.", 0.2},
});

} // namespace

std::span<const Preset> presets() {
    return all_presets;
}

const Preset* find_preset(std::string_view name) {
    const auto* found = std::ranges::find_if(all_presets, [&](const Preset& one) { return same_name(one.name, name); });
    return found == all_presets.end() ? nullptr : found;
}

WorldRequest request_for(const Preset& preset) {
    WorldRequest request{.rule = std::string{preset.name}};
    if (preset.pattern.empty()) {
        request.soup = preset.soup;
    } else {
        request.file = library_pattern(preset.pattern).file();
    }
    return request;
}

} // namespace lifebreak
