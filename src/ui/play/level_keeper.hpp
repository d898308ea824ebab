#pragma once

#include "game/level.hpp"
#include "session/recovery_copy.hpp"

namespace lifebreak {

/// Keeps a recovery copy of the level that is being edited.
class LevelKeeper {
public:
    /// The level that a killed window left behind. Its copy becomes this keeper's.
    [[nodiscard]] std::optional<Level> take_abandoned();
    /// Saves the level, unless it is the one that was given last.
    void keep(const Level& level);
    void discard();

private:
    std::optional<RecoveryCopy> copy_;
    std::optional<Level> kept_;
};

} // namespace lifebreak
