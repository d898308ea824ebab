#pragma once

#include "ui/tab/activity.hpp"
#include "ui/tab/settings.hpp"
#include "ui/view/flight.hpp"
#include "ui/view/minimap.hpp"

namespace lifebreak {

/// A world on the screen, with the mouse and the keys that move about in it, zoom buttons and a minimap.
class WorldView {
public:
    struct Options {
        /// The right and the middle button always pan; the left one may be needed for a tool.
        bool left_button_pans = true;
        /// A tool may need the arrow keys too.
        bool arrows_pan = true;
        /// False hides them whatever the settings say.
        bool trails = true;
        /// Leaves out everything but the cells.
        bool bare = false;
        /// The box round the live cells, which the view can fit and follow. Without it there is no button to follow.
        std::optional<Rect> pattern;
        Picture::Overlay overlay;
        /// Called in the view's region after the cells are drawn, with the view as the last widget.
        Kit::Body tools;
    };

    static constexpr std::string_view follow_key = "G";

    explicit WorldView(const vulkan::Device& device);

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] static std::span<const Shortcut> shortcuts();

    /// Call it before moving the camera in a new world. `draw` does too.
    void set_frame(const Space& space, const Box& area, Lattice lattice);
    void draw(Kit& ui, const Box& area, const Space& space, const Rule& rule, LiveCells& cells,
              const Settings& settings, const Options& options);

    /// Whether the view keeps the pattern in sight. Moving it in any other way ends that.
    [[nodiscard]] bool following() const { return following_; }
    void set_following(bool following) {
        following_ = following;
        flight_.reset();
    }
    /// Goes there slowly. Moving the view in any other way, or pressing a button on it, ends that.
    void fly_to(Point cell, double scale) { flight_.emplace(camera_, Place{cell}, scale); }
    void end_flight() { flight_.reset(); }
    /// Brings those cells into view, or the whole world or its frame if there are none.
    void fit(Rect region);
    /// Brings every edge into view. Along an endless side, that is the pattern's box.
    void show_world(Rect pattern);

    [[nodiscard]] const Box& area() const { return area_; }

    /// The cell under a pixel. Its coordinates are not wrapped round the torus.
    [[nodiscard]] Point cell_at(ImVec2 pixel) const;
    [[nodiscard]] Viewport viewport() const { return {camera_, area_}; }
    /// Those copies of `cells` round the torus that are in view. A selection that wraps round any other surface has its
    /// two parts.
    [[nodiscard]] std::vector<Rect> copies_of(Rect cells) const;

private:
    void navigate(Kit& ui, const Options& options);
    void pan(glm::dvec2 pixels);
    void zoom(int levels, ImVec2 anchor);
    void draw_cells(Kit& ui, LiveCells& cells, const Settings& settings, Shading shading, const Options& options);
    void draw_world_edges(const Kit& ui, const Settings& settings) const;
    void draw_zoom_buttons(Kit& ui, const Options& options);

    Camera camera_;
    Box area_;
    float wheel_ = 0;
    bool following_ = false;
    std::optional<Flight> flight_;
    /// A button is down on the view, which must not move under a tool.
    bool grabbed_ = false;
    /// The cell under the pointer, in the coordinates that pattern files use.
    std::optional<Point> pointer_;
    Picture picture_;
    Minimap minimap_;
};

} // namespace lifebreak
