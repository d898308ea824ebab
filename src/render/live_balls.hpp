#pragma once

#include "physics/collisions.hpp"
#include "render/picture.hpp"

#include <mutex>

namespace lifebreak {

/// Lets one thread draw a swarm while another moves it. The collision shader's balls are drawn from its own buffer;
/// any others are copied to the device first.
class LiveBalls {
public:
    explicit LiveBalls(const vulkan::Device& device);

    /// For the moving thread, after some ticks.
    void publish(const Collisions& collisions, Size world);

    /// For the drawing thread, as a Picture::Overlay. `balls_to_a_dot` dims a dense crowd.
    void paint(vulkan::Commands& commands, const Picture& picture, std::array<Rgb, max_seats> teams,
               double balls_to_a_dot);

private:
    struct Swarm {
        std::shared_ptr<const vulkan::Buffer> balls;
        std::size_t count = 0;
        Size world;
        std::uint64_t revision = 0;
    };

    const vulkan::Device& device_;
    std::mutex mutex_;
    Swarm published_;

    /// What `counts_` was counted from. It keeps the buffer alive while the device reads it.
    Swarm counted_;
    Framing counted_framing_;
    vulkan::Buffer counts_;
};

} // namespace lifebreak
