#pragma once

#include "session/session.hpp"
#include "ui/explorer/actions.hpp"

namespace lifebreak {

/// The bar under the view: run, step, reset and speed, and the world's figures.
class Transport {
public:
    Transport(Shell& shell, Session& session, Actions& actions);

    /// The generations that Tab steps.
    [[nodiscard]] int& stride() { return stride_; }

    /// Whether the world is being stepped as fast as it can be, by order or because it cannot keep up.
    [[nodiscard]] bool racing() const;

    /// Call it once a frame.
    void keep_pace(const Kit& ui);

    void draw(Kit& ui, const Box& bar);

private:
    void send_pace();
    void draw_figures(Kit& ui, Box area) const;

    Shell& shell_;
    Session& session_;
    Actions& actions_;
    int speed_level_;
    int stride_ = 10;
    bool key_held_ = false;
    Stopwatch since_input_;
};

[[nodiscard]] double cell_updates_per_second(const WorldStatus& status);

} // namespace lifebreak
