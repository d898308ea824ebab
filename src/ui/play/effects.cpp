#include "ui/play/effects.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace lifebreak {

void Effects::add(const GameEvent& event, const FieldFrame& field, const FieldColours& colours) {
    // At a high game speed there are more hits than anyone could see.
    constexpr std::size_t most_particles = 1500;
    if (particles_.size() > most_particles) {
        return;
    }
    const ImVec2 place = field_units(event.x, event.y);
    const shared::Axis& rows = field.court.y;
    const float depth = static_cast<float>(event.y - rows.origin) / static_cast<float>(rows.count * rows.pitch);
    constexpr int least_points_shown = 50;
    using enum GameEvent::Kind;
    switch (event.kind) {
    case hit:
        burst(place, 9, 130, 16, brick_colour(colours, depth));
        break;
    case blast:
        burst(place, 24, 240, 42, colour_of(Power::blast));
        shaking_ = std::max(shaking_, 2.5F);
        break;
    case returned:
        burst(place, 0, 0, 14, seat_colour(colours, event.seat));
        paddle_flashes_.at(event.seat) = 1;
        break;
    case caught:
        burst(place, 14, 160, 36, colour_of(event.power));
        say(info_of(event.power).name, place, event.seat, colour_of(event.power));
        break;
    case missed:
        burst(place, 8, 110, 18, palette::muted);
        break;
    case life_lost:
        burst(place, 40, 300, 80, palette::danger);
        shaking_ = 7;
        break;
    case stung:
        burst(place, 16, 150, 40, palette::danger);
        say("stung", place, event.seat, palette::danger);
        shaking_ = std::max(shaking_, 3.0F);
        break;
    case chain_ended:
        if (event.amount >= least_points_shown) {
            say(fmt::format("+{}", with_commas(event.amount)), place + ImVec2{0, 40}, 0, palette::amber);
        }
        break;
    case overrun:
        burst(place, 60, 420, 220, palette::danger);
        say("overrun", place, 0, palette::danger);
        shaking_ = 10;
        break;
    case level_won:
    case won:
        celebrating_ = event.kind == won ? 6 : 1.2F;
        break;
    case served:
    case bounced:
    case link:
    case land_taken:
    case lost:
        break;
    }
}

void Effects::add_trail(ImVec2 place, float size, ImU32 colour) {
    particles_.push_back(
        {.shape = Particle::Shape::glow, .place = place, .size = size, .colour = colour, .lifetime = 0.2F});
}

void Effects::burst(ImVec2 place, int shards, float speed, float ring_radius, ImU32 colour) {
    particles_.push_back(
        {.shape = Particle::Shape::ring, .place = place, .size = ring_radius, .colour = colour, .lifetime = 0.3F});
    std::uniform_real_distribution<float> chance;
    for (int shard = 0; shard < shards; ++shard) {
        const float angle = 2 * std::numbers::pi_v<float> * chance(random_);
        particles_.push_back({.shape = Particle::Shape::shard,
                              .place = place,
                              .velocity = ImVec2{std::cos(angle), std::sin(angle)} * speed * (0.3F + chance(random_)),
                              .size = 1.2F + 1.6F * chance(random_),
                              .colour = colour,
                              .lifetime = 0.3F + 0.35F * chance(random_)});
    }
}

void Effects::launch_firework() {
    std::uniform_real_distribution<float> chance;
    burst({field_width * (0.1F + 0.8F * chance(random_)), field_height * (0.08F + 0.5F * chance(random_))}, 36, 210, 46,
          colour_of(every_power.at(random_() % every_power.size()).power));
}

void Effects::say(std::string_view word, ImVec2 place, int seat, ImU32 colour) {
    const auto forwards = static_cast<float>(forwards_from(seat));
    particles_.push_back({.shape = Particle::Shape::word,
                          .place = {std::clamp<float>(place.x, 50, field_width - 50), place.y + 20 * forwards},
                          .velocity = {0, 150 * forwards},
                          .colour = colour,
                          .lifetime = 1.1F,
                          .word = std::string{word}});
}

bool Effects::advance(float seconds) {
    constexpr float fireworks_a_second = 5;
    const float before = std::exchange(celebrating_, std::max(celebrating_ - seconds, 0.0F));
    if (std::floor(before * fireworks_a_second) != std::floor(celebrating_ * fireworks_a_second)) {
        launch_firework();
    }
    const float drag = std::exp(-3.5F * seconds);
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.place += particle.velocity * seconds;
        particle.velocity *= drag;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });
    shaking_ = std::max(shaking_ - 20 * seconds, 0.0F);
    for (float& flash : paddle_flashes_) {
        flash = std::max(flash - 5 * seconds, 0.0F);
    }
    return !particles_.empty() || shaking_ > 0 || celebrating_ > 0;
}

ImVec2 Effects::shake() const {
    return ImVec2{std::sin(shaking_ * 5), std::cos(shaking_ * 3.7F)} * shaking_;
}

void Effects::draw(const Kit& ui, const FieldPlace& place) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Particle& particle : particles_) {
        const float left = 1 - particle.age / particle.lifetime;
        const ImVec2 centre = place.at(particle.place);
        const float size = particle.size * place.zoom;
        const ImU32 colour = palette::with_alpha(particle.colour, std::sqrt(left));
        switch (particle.shape) {
        case Particle::Shape::shard:
            list.AddRectFilled(centre - ImVec2{size, size} * left, centre + ImVec2{size, size} * left, colour);
            break;
        case Particle::Shape::glow:
            list.AddCircleFilled(centre, size * left, palette::with_alpha(particle.colour, 0.3F * left), 10);
            break;
        case Particle::Shape::ring:
            list.AddCircle(centre, size * (1 - left * left * left), palette::with_alpha(particle.colour, left), 24,
                           2.5F * place.zoom * left);
            break;
        case Particle::Shape::word:
            ui.write({centre - ui.px(80, 12), centre + ui.px(80, 12)}, particle.word, Font::title, colour,
                     {0.5F, 0.5F});
            break;
        }
    }
}

} // namespace lifebreak
