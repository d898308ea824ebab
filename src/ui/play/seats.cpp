#include "ui/play/seats.hpp"

#include "game/paddle_match.hpp"
#include "ui/screen/keyboard_layout.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <cmath>

namespace lifebreak {
namespace {

struct Gamepad {
    float push = 0;
    bool start = false;
};

float push_of(float stick, int cross) {
    constexpr float dead_zone = 0.15F;
    return std::abs(stick) > dead_zone ? stick : static_cast<float>(cross);
}

/// On nearly every device, the first axis goes from left to right and the first button is the main one.
Gamepad read_unmapped(int joystick) {
    int count = 0;
    const float* axes = glfwGetJoystickAxes(joystick, &count);
    const float stick = count > 0 ? axes[0] : 0;
    const unsigned char* hats = glfwGetJoystickHats(joystick, &count);
    const int hat = count > 0 ? hats[0] : GLFW_HAT_CENTERED;
    const unsigned char* buttons = glfwGetJoystickButtons(joystick, &count);
    return {push_of(stick, int{(hat & GLFW_HAT_RIGHT) != 0} - int{(hat & GLFW_HAT_LEFT) != 0}),
            count > 0 && buttons[0] == GLFW_PRESS};
}

std::vector<Gamepad> connected_gamepads() {
    std::vector<Gamepad> pads;
    std::vector<Gamepad> unmapped;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (GLFWgamepadstate state{}; glfwGetGamepadState(joystick, &state) == GLFW_TRUE) {
            const int cross =
                state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] - state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT];
            pads.push_back({push_of(state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], cross),
                            state.buttons[GLFW_GAMEPAD_BUTTON_START] + state.buttons[GLFW_GAMEPAD_BUTTON_A] > 0});
        } else if (glfwJoystickPresent(joystick) == GLFW_TRUE) {
            unmapped.push_back(read_unmapped(joystick));
        }
    }
    // These come last, since some mice and keyboards pass for joysticks.
    pads.insert(pads.end(), unmapped.begin(), unmapped.end());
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

std::string letter_keys() {
    return fmt::format("{}, {}", label_of_key(GLFW_KEY_A), label_of_key(GLFW_KEY_D));
}

class Seats::Person final : public Player {
public:
    Person(std::string name, std::shared_ptr<const PaddleInput> steering)
        : name_{std::move(name)}, input_{std::move(steering)} {}

    [[nodiscard]] std::string name() const override { return name_; }

    void look(const Match& match, int seat) override {
        // A tap nudges the paddle and a hold sends it across. Counting ticks keeps that apart from the frame rate.
        constexpr float top_speed = 11;
        constexpr float acceleration = 1.6F;
        const float wanted = input_->push * top_speed;
        speed_ =
            wanted * speed_ < 0 || wanted == 0 ? 0 : std::clamp(wanted, speed_ - acceleration, speed_ + acceleration);
        const int centre = (dynamic_cast<const PaddleMatch&>(match).seats()[seat].centre + unit / 2) / unit;
        const int place = input_->place;
        target_ = place >= 0 ? place : centre + static_cast<int>(std::lround(speed_));
    }

    [[nodiscard]] int input() override { return target_; }

private:
    std::string name_;
    std::shared_ptr<const PaddleInput> input_;
    float speed_ = 0;
    int target_ = 0;
};

std::string Seats::label_of(Device device, int seat) const {
    const std::string letters = fmt::format("{} and {} keys", label_of_key(GLFW_KEY_A), label_of_key(GLFW_KEY_D));
    const std::array<std::string, 4> labels{"Mouse", seat == 0 ? "Arrow keys" : letters, "Gamepad",
                                            bots_.at(seat).bot().name};
    return labels.at(static_cast<std::size_t>(device));
}

bool Seats::draw_picker(Kit& ui, Game game, int seat) {
    Device& device = devices_.at(seat);
    const Device before = device;
    bool bot_chosen = false;
    const std::string_view name = seat_count(game) == 1 ? "Paddle" : seat == 0 ? "Bottom" : "Top";
    ui.write(Kit::reserve(ui.px(70, 30)), name, Font::body, palette::muted);
    ImGui::SameLine();
    ui.drop_down(name, label_of(device, seat), [&] {
        const auto offer = [&](Device choice, std::string_view detail) {
            if (ui.list_row(label_of(choice, seat), detail, choice == device)) {
                device = choice;
            }
        };
        offer(Device::mouse, {});
        offer(Device::keyboard, {});
        offer(Device::gamepad, connected_gamepads().empty() ? "none connected" : "");
        bot_chosen = bots_.at(seat).draw_choices(ui, device == Device::bot);
    });
    if (bots_.at(seat).draw_dialog(ui) || bot_chosen) {
        device = Device::bot;
        return true;
    }
    return device != before;
}

void Seats::draw_log(Kit& ui, int seat) const {
    if (!held_by_person(seat)) {
        bots_.at(seat).draw_log(ui, seat, ui.px(80));
    }
}

void Seats::seat_bot(Game game, const std::string& file) {
    const int seat = seat_count(game) - 1;
    bots_.at(seat).choose(file);
    devices_.at(seat) = Device::bot;
}

std::optional<std::string> Seats::reload_saved_bot(Kit& ui, Game game) {
    std::optional<std::string> reloaded;
    for (int seat = 0; seat < seat_count(game); ++seat) {
        if (!held_by_person(seat) && bots_.at(seat).reload_if_saved(ui)) {
            reloaded = bots_.at(seat).bot().name;
        }
    }
    return reloaded;
}

void Seats::dismiss_bots() {
    std::ranges::for_each(bots_, &BotSeat::dismiss);
}

std::function<Players()> Seats::players_for(const MatchSettings& settings) {
    dismiss_bots();
    std::vector<std::function<std::unique_ptr<Player>()>> makers;
    for (int seat = 0; seat < seat_count(settings.game); ++seat) {
        if (held_by_person(seat)) {
            makers.emplace_back([name = label_of(devices_.at(seat), seat),
                                 steering = std::shared_ptr<const PaddleInput>{inputs_, &inputs_->at(seat)}] {
                return std::make_unique<Person>(name, steering);
            });
        } else {
            makers.push_back(bots_.at(seat).next_player(settings, seat));
        }
    }
    return [makers] {
        Players players(makers.size());
        std::ranges::transform(makers, players.begin(), [](const auto& make) { return make(); });
        return players;
    };
}

std::string Seats::instructions(Game game) const {
    if (game == Game::duel) {
        return fmt::format("{} against {}", label_of(devices_[0], 0), label_of(devices_[1], 1));
    }
    return has_paddles(game) ? "Paddle: " + label_of(devices_[0], 0)
                             : "Two teams eat the world by themselves. Zoom in with the wheel.";
}

bool Seats::steer(Kit& ui, Game game, std::optional<float> pointer_x) {
    const bool pointer_moved = pointer_x && pointer_x != std::exchange(last_pointer_x_, pointer_x);
    std::size_t pads_taken = 0;
    bool start_down = false;
    for (int seat = 0; seat < seat_count(game); ++seat) {
        const Device device = devices_.at(seat);
        PaddleInput& steering = inputs_->at(seat);
        steering.push = keyboard_push(ui, game, seat);
        if (device == Device::gamepad) {
            // GLFW sends no events for gamepads.
            ui.redraw_in(0.05);
            if (const std::vector<Gamepad> pads = connected_gamepads(); pads_taken < pads.size()) {
                steering.push = pads[pads_taken].push;
                start_down = start_down || pads[pads_taken].start;
            }
            ++pads_taken;
        }
        // The keys work for a mouse player too, until the pointer moves again.
        if (device != Device::mouse || steering.push != 0) {
            steering.place = -1;
        } else if (pointer_moved) {
            steering.place = std::clamp(static_cast<int>(std::lround(*pointer_x)), 0, field_width);
        }
    }
    return !std::exchange(start_was_down_, start_down) && start_down;
}

} // namespace lifebreak
