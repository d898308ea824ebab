#pragma once

#include "game/player.hpp"
#include "ui/kit/kit.hpp"

#include <mutex>

namespace lifebreak {

/// What a person is doing with their hands.
struct Steering {
    std::string name;
    /// The pointer, in field units or in `front`'s cells. Empty while the keys or a stick have taken over.
    std::optional<ImVec2> place;
    /// Each from -1 to 1.
    ImVec2 push;
    /// The person has asked to serve, and the ball has not left yet.
    bool serve = false;
};

/// The main thread writes it in each frame, and the match's thread reads it in each tick.
struct SharedSteering {
    std::mutex mutex;
    Steering now;
};

[[nodiscard]] std::unique_ptr<Player> make_person(std::shared_ptr<SharedSteering> steering);

struct Gamepad {
    ImVec2 push;
    bool start = false;
};

[[nodiscard]] std::vector<Gamepad> connected_gamepads();

/// The arrows steer the first seat, and W, A, S and D the last.
[[nodiscard]] ImVec2 keyboard_push(const Kit& ui, Game game, int seat);

} // namespace lifebreak
