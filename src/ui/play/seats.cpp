#include "ui/play/seats.hpp"

#include "game/paddle_bots.hpp"
#include "game/paddle_match.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <cmath>

namespace lifebreak {
namespace {

struct Gamepad {
    float push = 0;
    bool start = false;
};

std::vector<Gamepad> connected_gamepads() {
    constexpr float dead_zone = 0.15F;
    std::vector<Gamepad> pads;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (GLFWgamepadstate state{}; glfwGetGamepadState(joystick, &state) == GLFW_TRUE) {
            const float stick = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
            const int cross =
                state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] - state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT];
            pads.push_back({std::abs(stick) > dead_zone ? stick : static_cast<float>(cross),
                            state.buttons[GLFW_GAMEPAD_BUTTON_START] + state.buttons[GLFW_GAMEPAD_BUTTON_A] > 0});
        }
    }
    return pads;
}

float keyboard_push(const Kit& ui, Game game, int seat) {
    const auto push = [&](int left, int right) {
        return static_cast<int>(ui.input().held[right]) - static_cast<int>(ui.input().held[left]);
    };
    const int arrows = seat == 0 ? push(GLFW_KEY_LEFT, GLFW_KEY_RIGHT) : 0;
    const int letters = seat == seat_count(game) - 1 ? push(GLFW_KEY_A, GLFW_KEY_D) : 0;
    return ui.keys_taken() ? 0 : static_cast<float>(std::clamp(arrows + letters, -1, 1));
}

} // namespace

class Seats::Person final : public Player {
public:
    Person(std::string name, std::shared_ptr<const Wish> wish) : name_{std::move(name)}, wish_{std::move(wish)} {}

    [[nodiscard]] std::string name() const override { return name_; }

    void look(const Match& match, int seat) override {
        // A tap nudges the paddle and a hold sends it across. Counting ticks keeps that apart from the frame rate.
        constexpr float top_speed = 11;
        constexpr float acceleration = 1.6F;
        const float wanted = wish_->push * top_speed;
        speed_ =
            wanted * speed_ < 0 || wanted == 0 ? 0 : std::clamp(wanted, speed_ - acceleration, speed_ + acceleration);
        const int centre = (dynamic_cast<const PaddleMatch&>(match).seats()[seat].centre + unit / 2) / unit;
        const int place = wish_->place;
        target_ = place >= 0 ? place : centre + static_cast<int>(std::lround(speed_));
    }

    [[nodiscard]] int input() override { return target_; }

private:
    std::string name_;
    std::shared_ptr<const Wish> wish_;
    float speed_ = 0;
    int target_ = 0;
};

std::string Seats::label_of(const Holder& holder, int seat) {
    const std::array<std::string, 4> labels{"Mouse", seat == 0 ? "Arrow keys" : "A and D keys", "Gamepad",
                                            "Bot: " + holder.bot};
    return labels.at(static_cast<std::size_t>(holder.device));
}

bool Seats::draw_picker(Kit& ui, Game game, int seat) {
    Holder& holder = holders_.at(seat);
    const Holder before = holder;
    const std::string_view name = seat_count(game) == 1 ? "Paddle" : seat == 0 ? "Bottom" : "Top";
    ui.write(Kit::reserve(ui.px(70, 30)), name, Font::body, palette::muted);
    ImGui::SameLine();
    ui.drop_down(name, label_of(holder, seat), [&] {
        const auto offer = [&](const Holder& choice, std::string_view detail) {
            if (ui.list_row(label_of(choice, seat), detail, choice == holder)) {
                holder = choice;
            }
        };
        offer({.device = Device::mouse}, {});
        offer({.device = Device::keyboard}, {});
        offer({.device = Device::gamepad}, connected_gamepads().empty() ? "none connected" : "");
        for (const std::string_view bot : std::span{paddle_bot_names}.subspan(1)) {
            offer({Device::bot, std::string{bot}}, {});
        }
    });
    return holder != before;
}

std::function<Players()> Seats::players_for(const MatchSettings& settings) const {
    return [holders = holders_, wishes = wishes_, seats = seat_count(settings.game), seed = settings.seed] {
        Players players;
        for (int seat = 0; seat < seats; ++seat) {
            const Holder& holder = holders.at(seat);
            if (holder.device == Device::bot) {
                players.push_back(make_paddle_bot(holder.bot, seed, seat));
            } else {
                players.push_back(std::make_unique<Person>(label_of(holder, seat),
                                                           std::shared_ptr<const Wish>{wishes, &wishes->at(seat)}));
            }
        }
        return players;
    };
}

std::string Seats::instructions(Game game) const {
    if (game == Game::duel) {
        return fmt::format("{} against {}", label_of(holders_[0], 0), label_of(holders_[1], 1));
    }
    return has_paddles(game) ? "Paddle: " + label_of(holders_[0], 0) : "Two teams race to eat the world";
}

bool Seats::steer(Kit& ui, Game game, std::optional<float> pointer_x) {
    const bool pointer_moved = pointer_x && pointer_x != std::exchange(last_pointer_x_, pointer_x);
    std::size_t pads_taken = 0;
    bool start_down = false;
    for (int seat = 0; seat < seat_count(game); ++seat) {
        const Device device = holders_.at(seat).device;
        Wish& wish = wishes_->at(seat);
        wish.push = keyboard_push(ui, game, seat);
        if (device == Device::gamepad) {
            // GLFW sends no events for gamepads.
            ui.redraw_in(0.05);
            if (const std::vector<Gamepad> pads = connected_gamepads(); pads_taken < pads.size()) {
                wish.push = pads[pads_taken].push;
                start_down = start_down || pads[pads_taken].start;
            }
            ++pads_taken;
        }
        // The keys work for a mouse player too, until the pointer moves again.
        if (device != Device::mouse || wish.push != 0) {
            wish.place = -1;
        } else if (pointer_moved) {
            wish.place = std::clamp(static_cast<int>(std::lround(*pointer_x)), 0, field_width);
        }
    }
    return !std::exchange(start_was_down_, start_down) && start_down;
}

} // namespace lifebreak
