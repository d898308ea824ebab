#pragma once

#include "render/live_cells.hpp"
#include "ui/tab/activity.hpp"
#include "ui/tab/settings.hpp"
#include "ui/view/camera.hpp"

namespace lifebreak {

/// A world on the screen, with the mouse and the keys that move about in it, zoom buttons and a minimap.
class WorldView {
public:
    struct Options {
        /// The right and the middle button always pan; the left one may be needed for a tool.
        bool left_button_pans = true;
        /// Leaves out everything but the cells.
        bool bare = false;
        /// What the F key and its button bring into view; the whole world if it is empty.
        Rect of_interest;
        Picture::Overlay overlay;
        /// Called in the view's region after the cells are drawn, with the view as the last widget.
        Kit::Body tools;
    };

    explicit WorldView(const vulkan::Device& device);

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] static std::span<const Shortcut> shortcuts();

    /// Call it before moving the camera in a new world. `draw` does too.
    void set_frame(Size world, const Box& area);
    void draw(Kit& ui, const Box& area, Size world, LiveCells& cells, const Settings& settings, const Options& options);

    [[nodiscard]] const Box& area() const { return area_; }

    /// The cell under a pixel. Its coordinates are not wrapped round the torus.
    [[nodiscard]] Point cell_at(ImVec2 pixel) const;
    [[nodiscard]] Box box_of(Rect cells) const;
    /// The boxes of those copies of `cells` round the torus that are in view.
    [[nodiscard]] std::vector<Box> copies_of(Rect cells) const;

private:
    void navigate(Kit& ui, const Options& options);
    void draw_cells(Kit& ui, LiveCells& cells, const Settings& settings, const Options& options);
    void veil_repeats(Rgb dead) const;
    void draw_zoom_buttons(Kit& ui, const Options& options);
    void draw_minimap(Kit& ui, LiveCells& cells, const Settings& settings);
    void fit(const Options& options);

    Camera camera_;
    Box area_;
    float wheel_ = 0;
    /// The cell under the pointer, in the coordinates that pattern files use.
    std::optional<Point> pointer_;
    Picture picture_;
    Picture minimap_;
    Stopwatch since_minimap_;
};

} // namespace lifebreak
