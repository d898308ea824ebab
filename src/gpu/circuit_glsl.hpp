#pragma once

#include "rules/circuit.hpp"

#include <string>

namespace lifebreak {

/// The function `apply_rule` of shaders/step_circuit.comp, for an invocation that holds `words` words of a row
/// and works on 1 or 2 of them at a time.
[[nodiscard]] std::string circuit_glsl(const Circuit& circuit, int words, int words_per_value);

} // namespace lifebreak
