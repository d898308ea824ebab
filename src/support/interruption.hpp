#pragma once

namespace lifebreak {

/// Thrown to end the program with exit code 130.
struct Interrupted {};

/// From now on the first Ctrl-C only sets `interruption_requested`; a second ends the program at once.
void catch_interruption();

[[nodiscard]] bool interruption_requested();

} // namespace lifebreak
