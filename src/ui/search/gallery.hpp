#pragma once

#include "patterns/history_states.hpp"
#include "survey/cycle.hpp"
#include "ui/kit/kit.hpp"
#include "ui/search/live_search.hpp"
#include "ui/tab/settings.hpp"

#include <map>

namespace lifebreak {

/// Cards of a search's objects, each running through its period.
class Gallery {
public:
    struct Choice {
        std::string apgcode;
        /// Otherwise the object itself is wanted.
        bool wants_soup = false;
    };

    /// The rule has range 1.
    explicit Gallery(const Rule& rule) : rule_{rule_of_live_cells(rule)}, stepper_{rule} {}

    /// Draws a heading and the cards down the current region, and gives the one that was clicked.
    [[nodiscard]] std::optional<Choice> draw(Kit& ui, std::string_view heading, const LiveSearch::Ranked& finds,
                                             const Settings& settings);

private:
    /// An object that has been in sight.
    struct Exhibit {
        Body body;
        Cluster phase;
        std::uint64_t age = 0;
        /// The tick of the animation that `phase` is for.
        std::uint64_t tick = 0;
    };

    [[nodiscard]] Exhibit& exhibit_of(const std::string& apgcode);
    [[nodiscard]] std::optional<Choice> draw_card(Kit& ui, const Box& card, const std::string& apgcode,
                                                  std::uint64_t count, const Settings& settings);
    void draw_cells(Kit& ui, const Box& picture, Exhibit& exhibit, const Settings& settings);

    Rule rule_;
    ClusterStepper stepper_;
    std::map<std::string, Exhibit> exhibits_;
};

} // namespace lifebreak
