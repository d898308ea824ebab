#pragma once

#include <string_view>

namespace lifebreak {

/// Gives `input` to the parser named rule, pattern, snapshot, level or replay. It may refuse it with an InputError, and
/// what it accepts must survive being written and read again. Anything else throws.
void fuzz(std::string_view target, std::string_view input);

} // namespace lifebreak
