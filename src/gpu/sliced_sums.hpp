#pragma once

#include "rules/counting_rule.hpp"
#include "vulkan/instance.hpp"
#include "vulkan/shader.hpp"

#include <optional>

namespace lifebreak {

/// shaders/step_sliced.comp for one counting rule.
struct SlicedKernel {
    vulkan::ShaderSource source;
    /// The operations for a word and a row.
    double work_per_row = 0;
};

/// How many words of earlier rows an invocation may keep, instead of loading them again.
[[nodiscard]] int words_worth_keeping(const vulkan::DeviceInfo& device);

/// `margin` is that of the live cells' grid. Nothing if the rule weighs its states, or its code would be too long.
[[nodiscard]] std::optional<SlicedKernel> sliced_kernel(const CountingRule& rule, int margin, int most_kept_words);

} // namespace lifebreak
