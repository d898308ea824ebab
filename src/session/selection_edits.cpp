#include "session/selection_edits.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// Gives the new corner and cells of a selection.
using Rework = std::function<std::pair<Point, Grid>(const Grid& cells)>;

bool still_lies_there(const Carried& carried, Rect region, const Grid& there) {
    if (carried.region != region || carried.cells.size() != region.size() ||
        carried.beneath.planes() != there.planes()) {
        return false;
    }
    Grid expected = carried.beneath;
    blend_into(expected, {}, carried.cells, Blend::overlay);
    return expected == there;
}

/// The result must lie within `reach`.
Change reworked(std::string name, const std::shared_ptr<Carried>& carried, Rect region, Rect reach, const Space& space,
                Rework rework) {
    if (has_area_over(region.size(), max_carried_area)) {
        throw InputError(fmt::format("the {} takes a selection of at most {} cells, and {} is more", name,
                                     with_commas(max_carried_area), to_string(region.size())));
    }
    const auto apply = [carried, region, rework = std::move(rework)](Simulation& world) {
        if (Grid there = world.read(region); !still_lies_there(*carried, region, there)) {
            *carried = {region, std::move(there), Grid{region.size(), plane_count(world.rule())}};
        }
        auto [corner, cells] = rework(carried->cells);
        const Rect landing = Rect::at(corner, cells.size());
        check_within(landing, world.space());
        world.write(region.corner(), carried->beneath);
        Grid beneath = world.read(landing);
        world.write(corner, cells, Blend::overlay);
        *carried = {landing, std::move(cells), std::move(beneath)};
    };
    return {.name = std::move(name),
            .regions = {{region, at_most_the_world(reach, space)}},
            .apply = apply,
            .by_hand = true};
}

Point middle_cell(Size size) {
    return {size.width / 2, size.height / 2};
}

} // namespace

Change move_selection(const std::shared_ptr<Carried>& carried, Rect region, Point by, const Space& space) {
    if (has_area_over(region.size(), max_carried_area)) {
        return move_region(region, by, space);
    }
    check_within(region.moved(by), space);
    return reworked("move", carried, region, region.moved(by), space, [=](const Grid& cells) {
        return std::pair{region.corner() + by, cells};
    });
}

Change turn_selection(const std::shared_ptr<Carried>& carried, Rect region, Turn turn, Lattice lattice,
                      const Space& space) {
    const char* name = turn == Turn::left_right || turn == Turn::top_bottom ? "flip" : "rotation";
    if (lattice == Lattice::hexagons) {
        const Rect reach = region.grown((region.width + region.height) / 2 + 1);
        return reworked(name, carried, region, reach, space, [=](const Grid& cells) {
            const Rect live = census_of(cells).bounds;
            if (live.empty()) {
                return std::pair{region.corner(), cells};
            }
            Grid result = turned_as_hexagons(cells, turn);
            const Point middle = region.corner() + live.corner() + middle_cell(live.size());
            return std::pair{middle - middle_cell(result.size()), std::move(result)};
        });
    }
    if (has_area_over(region.size(), max_carried_area)) {
        return turn_region(region, turn, space);
    }
    const Rect after = turned(region, turn);
    check_within(after, space);
    return reworked(name, carried, region, after, space, [=](const Grid& cells) {
        return std::pair{after.corner(), turned(cells, turn)};
    });
}

Change advance_selection(const std::shared_ptr<Carried>& carried, Rect region, const Rule& rule, const Space& space,
                         EngineFactory make_engine) {
    if (fills_empty_space(rule)) {
        throw InputError("a selection cannot be advanced alone under a rule that fills empty space");
    }
    const Rect reach = region.grown(rule.range());
    return reworked(
        "advance", carried, region, reach, space, [=, make_engine = std::move(make_engine)](const Grid& cells) {
            // With room for the range on every side, nothing wraps round this torus.
            Simulation alone{make_engine, reach.size(), rule};
            alone.write(region.corner() - reach.corner(), cells);
            alone.step(1);
            const Rect grown = enclosing(region, cut_at_edges(alone.census().bounds.moved(reach.corner()), space));
            return std::pair{grown.corner(), alone.read(grown.moved(-reach.corner()))};
        });
}

} // namespace lifebreak
