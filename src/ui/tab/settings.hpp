#pragma once

#include "render/lattice.hpp"
#include "render/themes.hpp"

#include <string>
#include <vector>

namespace lifebreak {

constexpr int least_scale_percent = 75;
constexpr int most_scale_percent = 300;
constexpr std::size_t recent_files_kept = 8;

/// The colours of the ball games.
struct FieldColours {
    Rgb field = 0x0b0d14;
    Rgb border = 0x2a3042;
    Rgb top_bricks = 0xffc266;
    Rgb middle_bricks = 0xff7aa8;
    Rgb bottom_bricks = 0x7aa8ff;
    /// The paddles' colours are also those of the swarm's teams.
    Rgb bottom_paddle = 0x5eead4;
    Rgb top_paddle = 0xff8f6b;
    Rgb ball = 0xffffff;

    bool operator==(const FieldColours&) const = default;
};

/// What the window remembers between runs.
struct Settings {
    CellColours colours = themes().front().colours;
    FieldColours field_colours;
    bool trails = true;
    bool grid = true;
    /// Hexagonal rules are drawn as hexagons.
    bool hexagons = true;
    bool minimap = true;
    bool calm_strobing = true;
    bool welcome = true;
    /// The size of the interface, applied on top of the desktop's own scale.
    int scale_percent = 100;
    /// Absolute paths, the latest first.
    std::vector<std::string> recent_files;

    [[nodiscard]] Lattice lattice_for(const Rule& rule) const { return hexagons ? lattice_of(rule) : Lattice::squares; }
    void remember_file(const std::string& path);
    bool operator==(const Settings&) const = default;
};

} // namespace lifebreak
