#pragma once

#include "ui/gallery/cards.hpp"

namespace lifebreak {

/// The dialog in which a rule is chosen by how it looks, and the present one can be saved.
class RuleGallery {
public:
    struct Options {
        /// The density of the soup that a rule is saved with.
        double density = 0.35;
        /// Takes the rule alone.
        std::function<void(const Rule&)> take_rule;
        /// Takes the rule with its own cells, if the owner has a use for them.
        std::function<void(const WorldRequest&)> take_world;
    };

    explicit RuleGallery(Shell& shell) : shell_{shell}, grid_{shell} {}

    void open();
    /// Shows the rule's name, and opens the gallery when it is clicked.
    void draw_button(Kit& ui, const Rule& rule);
    /// Call it once a frame.
    void draw(Kit& ui, const Rule& rule, const Options& options);

private:
    void draw_cards(Kit& ui, const Rule& rule, const Options& options);
    void draw_footer(Kit& ui, const Rule& rule, const Options& options);

    Shell& shell_;
    bool open_ = false;
    bool brings_cells_ = true;
    /// The shelf has changed since the cards were listed.
    bool stale_ = true;
    std::string search_;
    std::string name_;
    std::vector<Card> cards_;
    CardGrid grid_;
};

} // namespace lifebreak
