#include "cpu/instruction_set.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hwy/targets.h>

#include <array>

namespace lifebreak {

std::vector<InstructionSet> supported_instruction_sets() {
    using enum InstructionSet;
    constexpr std::array<std::pair<InstructionSet, std::int64_t>, 4> targets{
        {{avx512_vbmi2, HWY_AVX3_DL}, {avx512, HWY_AVX3}, {avx2, HWY_AVX2}, {sse4, HWY_SSE4}}};
    static const std::int64_t supported = hwy::SupportedTargets();
    std::vector<InstructionSet> sets;
    for (const auto& [set, target] : targets) {
        if ((supported & target) != 0) {
            sets.push_back(set);
        }
    }
    sets.push_back(baseline);
    return sets;
}

InstructionSet parse_instruction_set(std::string_view text) {
    std::vector<std::string_view> names;
    for (const InstructionSet set : supported_instruction_sets()) {
        if (lower_case(names.emplace_back(to_string(set))).starts_with(lower_case(text))) {
            return set;
        }
    }
    throw InputError(fmt::format("this processor has no instructions called {}; it has {}", in_quotes(text),
                                 fmt::join(names, ", ")));
}

std::string_view to_string(InstructionSet set) {
    constexpr std::array names{"AVX-512 VBMI2", "AVX-512", "AVX2", "SSE4",
                               HWY_STATIC_TARGET == HWY_NEON ? "NEON" : "portable code"};
    return names.at(static_cast<std::size_t>(set));
}

} // namespace lifebreak
