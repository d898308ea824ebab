#pragma once

#include "world/simulation.hpp"

#include <filesystem>

namespace lifebreak {

/// A world that was saved because the program could not go on with it.
struct Rescue {
    std::filesystem::path file;
    std::uint64_t generation = 0;
    /// If there are several, `file` is the first of them.
    std::size_t parts = 1;
};

/// Writes a new snapshot in the user's data folder, or among the temporary files if that fails too. It is cut into
/// parts if the size of a file has a limit.
[[nodiscard]] Rescue rescue_world(const Simulation& world);

/// A sentence that says what was saved where.
[[nodiscard]] std::string to_string(const Rescue& rescue);

} // namespace lifebreak
