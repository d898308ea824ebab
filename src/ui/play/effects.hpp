#pragma once

#include "game/match_frame.hpp"
#include "ui/match/field_look.hpp"

#include <random>

namespace lifebreak {

/// Sparks, rings, words and shaking: the feedback for what happens in a match. None of it touches the game.
class Effects {
public:
    void add(const GameEvent& event, const FieldFrame& field, const FieldColours& colours);
    /// One puff of a ball's trail, in field units.
    void add_trail(ImVec2 place, float size, ImU32 colour);

    /// Returns whether anything is still moving.
    bool advance(float seconds);
    void draw(const Kit& ui, const FieldPlace& place) const;

    /// How far the field is thrown, in field units.
    [[nodiscard]] ImVec2 shake() const;
    /// From 1 just after that seat's paddle was touched, down to 0.
    [[nodiscard]] float paddle_flash(int seat) const { return paddle_flashes_.at(seat); }

private:
    struct Particle {
        enum class Shape { shard, glow, ring, word } shape;
        ImVec2 place;
        ImVec2 velocity;
        float size;
        ImU32 colour;
        float lifetime;
        std::string word;
        float age = 0;
    };

    void burst(ImVec2 place, int shards, float speed, float ring_radius, ImU32 colour);
    void launch_firework();
    void say(std::string_view word, ImVec2 place, int seat, ImU32 colour);

    std::vector<Particle> particles_;
    std::array<float, max_seats> paddle_flashes_{};
    float shaking_ = 0;
    /// The seconds for which fireworks still go up.
    float celebrating_ = 0;
    std::minstd_rand random_;
};

} // namespace lifebreak
