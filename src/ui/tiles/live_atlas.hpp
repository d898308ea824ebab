#pragma once

#include "atlas/atlas.hpp"
#include "render/picture.hpp"
#include "support/background_job.hpp"
#include "ui/kit/kit.hpp"
#include "world/batch_sizer.hpp"

namespace lifebreak {

class GpuTiles;
class Shell;

/// An atlas on the window's device. It is built and stepped off the main thread, so neither compiling its kernel nor a
/// slow rule holds up a frame.
class LiveAtlas {
public:
    struct TileStatus {
        Variation variation;
        Behaviour behaviour;
        int period;
        Census census;
        /// Whether the rule's small seeds gave any.
        bool has_spaceships;
    };

    explicit LiveAtlas(Shell& shell);

    /// The old tiles stay on show until the new ones are ready.
    void start(std::vector<Variation> variations, Grid cells);
    /// Steps these generations in addition to those that `update` runs.
    void step(std::uint64_t generations) { owed_ += static_cast<double>(generations); }
    /// Call it once a frame, before drawing.
    void update(Kit& ui, double generations_per_second);

    /// What is on show comes from the last `start`, with no generations owed.
    [[nodiscard]] bool caught_up() const { return !wanted_ && !work_.pending() && owed_ < 1; }
    [[nodiscard]] bool starting() const { return wanted_ || building_; }
    [[nodiscard]] const std::vector<TileStatus>& tiles() const { return tiles_; }
    [[nodiscard]] std::uint64_t generations() const { return generations_; }

    /// Fills `box` with the middle of a tile, in cells of whole pixels, but keeps `in_sight` cells within it.
    void draw_tile(Kit& ui, std::size_t index, const Box& box, Size in_sight = {1, 1}) const;

private:
    static constexpr double batch_seconds = 0.02;

    struct Start {
        std::vector<Variation> variations;
        Grid cells;
    };

    void build(const Start& start);
    void begin_steps();
    void show();

    Shell& shell_;
    Picture picture_;
    /// The tiles whose rules make empty space flash, painted only when it is empty.
    Picture calm_picture_;
    /// The generations between two such paintings; 1 if nothing flashes, or if that is not to be hidden.
    std::uint64_t calm_period_ = 1;
    bool running_ = false;
    std::vector<TileStatus> tiles_;
    std::uint64_t generations_ = 0;
    std::uint64_t revision_ = 0;
    std::optional<Start> wanted_;
    bool building_ = false;
    double owed_ = 0;

    // While `work_` is pending, its thread alone uses these.
    std::optional<Atlas> atlas_;
    const GpuTiles* stack_ = nullptr;
    BatchSizer batches_{batch_seconds};
    BackgroundJob<> work_;
};

/// Draws a dot and the behaviour's name in its colour, from the left of `box`.
void write_behaviour(const Kit& ui, Box box, Behaviour behaviour, int period = 0);

} // namespace lifebreak
