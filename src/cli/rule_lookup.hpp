#pragma once

#include "patterns/open_world.hpp"

namespace lifebreak {

/// The rule that `text` would give with those options, for a command that has no world to open. Throws an InputError if
/// it names a surface.
[[nodiscard]] Rule rule_without_surface(const std::string& text, const WorldRequest& options);

} // namespace lifebreak
