#pragma once

#include "ui/match/bot_seat.hpp"

#include <atomic>

namespace lifebreak {

/// The labels of the two keys under the left hand that move a paddle: "A, D" on a US keyboard.
[[nodiscard]] std::string letter_keys();

/// Who holds each paddle, and what the people among them are doing.
class Seats {
public:
    /// Returns whether the holder changed, which takes effect with the next match.
    bool draw_picker(Kit& ui, Game game, int seat);

    /// The fault and log of the seat's bot, if it has one.
    void draw_log(Kit& ui, int seat) const;
    /// Gives a bot's file the top paddle in a duel, and otherwise the only one.
    void seat_bot(Game game, const std::string& file);
    /// Call it once a frame. Returns the name of a bot whose file was saved, which takes effect with the next match.
    [[nodiscard]] std::optional<std::string> reload_saved_bot(Kit& ui, Game game);
    /// Dismisses every bot, so that nothing waits for one that hangs.
    void dismiss_bots();

    /// Dismisses the last match's bots, and makes the players of the next on any thread.
    [[nodiscard]] std::function<Players()> players_for(const MatchSettings& settings);
    [[nodiscard]] bool held_by_person(int seat) const { return devices_.at(seat) != Device::bot; }
    /// How to move the paddles, for the screen before a match.
    [[nodiscard]] std::string instructions(Game game) const;

    /// Passes this frame's keys, sticks and pointer on to the players. `pointer_x` is in field units, and empty if the
    /// pointer is elsewhere. Returns whether a gamepad's start button went down.
    bool steer(Kit& ui, Game game, std::optional<float> pointer_x);

private:
    enum class Device { mouse, keyboard, gamepad, bot };
    /// A person's steering, which the main thread writes each frame and the match's thread reads each tick.
    struct PaddleInput {
        /// Negative while there is no place to go to.
        std::atomic<int> place = -1;
        /// From -1 for left to 1 for right.
        std::atomic<float> push = 0;
    };
    class Person;

    [[nodiscard]] std::string label_of(Device device, int seat) const;

    std::array<Device, max_seats> devices_{Device::mouse, Device::bot};
    std::array<BotSeat, max_seats> bots_{BotSeat{Game::duel, "builtin:medium"}, BotSeat{Game::duel, "builtin:medium"}};
    std::shared_ptr<std::array<PaddleInput, max_seats>> inputs_ =
        std::make_shared<std::array<PaddleInput, max_seats>>();
    std::optional<float> last_pointer_x_;
    bool start_was_down_ = false;
};

} // namespace lifebreak
