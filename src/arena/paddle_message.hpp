#pragma once

#include "game/observation.hpp"

#include <string>

namespace lifebreak {

/// Writes one seat's observations as the bot protocol has them.
class PaddleMessage {
public:
    /// The message's JSON after its id.
    [[nodiscard]] std::string members_for(const Observation& seen);

private:
    /// The wall's JSON is kept until it changes, since its cells must be fetched from the engine.
    std::optional<std::uint64_t> wall_revision_;
    std::string wall_;
};

} // namespace lifebreak
