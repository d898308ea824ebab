#pragma once

#include "game/player.hpp"
#include "ui/kit/kit.hpp"

#include <atomic>

namespace lifebreak {

/// Who holds each paddle, and what the people among them are doing.
class Seats {
public:
    /// Returns whether the holder changed, which takes effect with the next match.
    bool draw_picker(Kit& ui, Game game, int seat);

    /// Makes the players of one match, on any thread.
    [[nodiscard]] std::function<Players()> players_for(const MatchSettings& settings) const;
    [[nodiscard]] bool held_by_person(int seat) const { return holders_.at(seat).device != Device::bot; }
    /// How to move the paddles, for the screen before a match.
    [[nodiscard]] std::string instructions(Game game) const;

    /// Passes this frame's keys, sticks and pointer on to the players. `pointer_x` is in field units, and empty if the
    /// pointer is elsewhere. Returns whether a gamepad's start button went down.
    bool steer(Kit& ui, Game game, std::optional<float> pointer_x);

private:
    enum class Device { mouse, keyboard, gamepad, bot };
    struct Holder {
        Device device;
        std::string bot;

        bool operator==(const Holder&) const = default;
    };
    /// Written each frame and read each tick.
    struct Wish {
        /// Negative while there is no place to go to.
        std::atomic<int> place = -1;
        /// From -1 for left to 1 for right.
        std::atomic<float> push = 0;
    };
    class Person;

    [[nodiscard]] static std::string label_of(const Holder& holder, int seat);

    std::array<Holder, max_seats> holders_{{{.device = Device::mouse}, {Device::bot, "medium"}}};
    std::shared_ptr<std::array<Wish, max_seats>> wishes_ = std::make_shared<std::array<Wish, max_seats>>();
    std::optional<float> last_pointer_x_;
    bool start_was_down_ = false;
};

} // namespace lifebreak
