#pragma once

#include "support/background_job.hpp"
#include "survey/ash.hpp"
#include "ui/explorer/editor.hpp"

namespace lifebreak {

/// The "List objects" action: a card that counts the objects of the selection or the world, and a mark round each. Both
/// stay until the cells change.
class ObjectList {
public:
    ObjectList(Shell& shell, Session& session, WorldView& view, const Editor& editor, Actions& actions);

    /// Call it in the view's region, after the cells are drawn.
    void draw_marks(const Kit& ui) const;
    /// `area` is the world's view.
    void draw(Kit& ui, Box area);

private:
    struct Listing {
        std::vector<AshCensus::Entry> kinds;
        /// The boxes of each kind.
        std::vector<std::vector<Rect>> boxes;
        std::uint64_t unsettled_cells = 0;
    };
    /// What the cells were when they were listed.
    struct Subject {
        std::uint64_t generation = 0;
        Census census;
        Rule rule;
    };

    void toggle();
    void close();
    void list(const std::shared_ptr<const Simulation>& copy, std::uint64_t question);
    [[nodiscard]] static Listing listing_of(const Simulation& world, const std::stop_token& stop);
    [[nodiscard]] bool is_out_of_date() const;
    void draw_rows(Kit& ui, const Listing& listing, float height);

    Shell& shell_;
    Session& session_;
    WorldView& view_;
    const Editor& editor_;
    bool is_open_ = false;
    /// Counts the questions, so that a late answer is not taken for the present one's.
    std::uint64_t question_ = 0;
    std::optional<Subject> subject_;
    std::optional<Listing> listing_;
    /// The kind that the pointer is on, and how many clicks have gone from one object to the next.
    std::optional<std::size_t> pointed_;
    std::size_t visits_ = 0;
    BackgroundJob<Listing> job_;
};

} // namespace lifebreak
