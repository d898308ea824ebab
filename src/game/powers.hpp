#pragma once

#include "game/game.hpp"
#include "physics/collisions.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace lifebreak {

/// A falling capsule carries this number into the hash, so a new power-up goes at the end.
enum class Power { multiball, wide, slow, pierce, laser, blast, freeze };

struct PowerInfo {
    Power power;
    std::string_view name;
    /// How long it lasts; 0 if it acts at once.
    int ticks;
    std::string_view effect;
    /// As in 0xRRGGBB.
    std::uint32_t colour;
};

/// Every power-up of any game, in the order of Power. A game's Ruleset says which of them fall in it.
inline constexpr auto every_power = std::to_array<PowerInfo>({
    {Power::multiball, "multiball", 0, "Two more balls", 0xf4f6fb},
    {Power::wide, "wide", 15 * ticks_per_second, "A wider paddle", 0x86efac},
    {Power::slow, "slow", 10 * ticks_per_second, "Everything flies more slowly", 0xc39bff},
    {Power::pierce, "pierce", 7 * ticks_per_second, "Balls plough through cells", 0xffe066},
    {Power::laser, "laser", 7 * ticks_per_second, "The paddle fires by itself", 0xff8593},
    {Power::blast, "blast", 9 * ticks_per_second, "A hit also destroys the cells around it", 0xffa94d},
    {Power::freeze, "freeze", 8 * ticks_per_second, "The cells stop evolving", 0x9be7ff},
});

[[nodiscard]] constexpr const PowerInfo& info_of(Power power) {
    return every_power[static_cast<std::size_t>(power)];
}
static_assert(std::ranges::all_of(every_power, [](const PowerInfo& info) { return &info_of(info.power) == &info; }));

/// The ticks for which each power-up still lasts, in the order of Power.
using PowerTimers = std::array<int, every_power.size()>;

// Laser bolts and falling capsules are balls too. These traits are the rules' own; the physics just carries them.
constexpr std::uint32_t bolt_bit = 16;
constexpr int power_shift = 5;
/// In the campaign, a ball that has met neither a cell nor the top since it left the paddle.
constexpr std::uint32_t shot_bit = 1U << 16;

[[nodiscard]] constexpr bool is_capsule(const Ball& ball) {
    return (ball.traits & shared::capsule_bit) != 0;
}
[[nodiscard]] constexpr bool is_bolt(const Ball& ball) {
    return (ball.traits & bolt_bit) != 0;
}
[[nodiscard]] constexpr bool is_plain_ball(const Ball& ball) {
    return !is_capsule(ball) && !is_bolt(ball);
}
[[nodiscard]] constexpr Power power_in(const Ball& capsule) {
    return static_cast<Power>(capsule.traits % shot_bit >> power_shift);
}

} // namespace lifebreak
