#include "ui/explorer/surface_controls.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

struct SurfaceChoice {
    std::string_view name;
    /// A shift stands for any shift of those edges.
    Edges edges;
    std::string_view description;
};

constexpr auto surface_choices = std::to_array<SurfaceChoice>({
    {"Open plane", {Join::open, Join::open}, "No edges: patterns grow as far as they like."},
    {"Torus", {Join::plain, Join::plain}, "Opposite edges meet."},
    {"Dead edges", {Join::dead, Join::dead}, "Nothing lives past the edges."},
    {"Tube across", {Join::open, Join::plain}, "The top meets the bottom, and there is no end to the left or right."},
    {"Tube down", {Join::plain, Join::open}, "The left meets the right, and there is no end above or below."},
    {"Strip across",
     {Join::open, Join::dead},
     "Nothing lives above or below, and there is no end to the left or right."},
    {"Strip down", {Join::dead, Join::open}, "Nothing lives to the left or right, and there is no end above or below."},
    {"Klein bottle", {Join::plain, Join::twisted}, "Opposite edges meet, one pair of them reversed."},
    {"Cross-surface", {Join::twisted, Join::twisted}, "Opposite edges meet, both pairs reversed."},
    {"Sphere", {Join::adjacent, Join::adjacent}, "The top meets the left, and the bottom meets the right."},
    {"Shifted torus", {Join::plain, Join::plain, 1}, "Opposite edges meet, one pair of them shifted along."},
});

const SurfaceChoice& choice_of(Edges edges) {
    const auto* same = std::ranges::find(surface_choices, edges, &SurfaceChoice::edges);
    // Other twists and shifts are variants that have the same word.
    return same != surface_choices.end()
               ? *same
               : *std::ranges::find(surface_choices, to_string(edges),
                                    [](const SurfaceChoice& one) { return to_string(one.edges); });
}

Space space_of_choice(const SurfaceChoice& choice, Size size) {
    Edges edges = choice.edges;
    edges.shift_x *= std::max<std::int64_t>(size.width / 4, 1);
    const std::int64_t longest = std::max(size.width, size.height);
    return {edges.has(Join::adjacent) ? Size{longest, longest} : size, edges};
}

std::string spelling_of(const Space& space) {
    return space.edges() == Edges::open() ? ":P0,0" : to_string(space.topology());
}

Topology parse_typed_surface(std::string_view typed) {
    std::string text = lower_case(typed);
    std::erase(text, ' ');
    // A whole rule may have been pasted.
    text.erase(0, text.find(':') + 1);
    try {
        return parse_topology(text.empty() ? "?" : text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("bad surface {}: {}", in_quotes(typed), error.what()));
    }
}

} // namespace

Space space_for(const Topology& topology, const Space& present) {
    if (topology == present.topology()) {
        return present;
    }
    const Size size{topology.width == 0 ? present.size().width : topology.width,
                    topology.height == 0 ? present.size().height : topology.height};
    check_world_size(size);
    return {size, topology.edges};
}

void reshape_world(const Workbench& bench, const Space& space, const std::optional<Rule>& rule) {
    const Space before = bench.session.status().space;
    if (space == before) {
        bench.session.set_rule(rule.value_or(bench.session.status().rule));
        return;
    }
    bench.session.reshape(space, rule, [&bench, space, before] {
        if (space.is_torus() && before.is_torus()) {
            return;
        }
        const Rect pattern = bench.session.status().census.bounds;
        bench.view.set_frame(space, bench.view.area(), bench.view.camera().lattice());
        bench.view.show_world(pattern);
    });
}

void SurfaceControls::draw(Kit& ui, const Workbench& bench) {
    const Space space = bench.session.status().space;
    if (std::exchange(shown_, space) != space) {
        size_text_ = to_string(space.size());
        spelling_ = spelling_of(space);
    }
    const SurfaceChoice& present = choice_of(space.edges());
    ui.heading("Surface");
    ui.drop_down("Surface", present.name, [&] {
        for (const SurfaceChoice& choice : surface_choices) {
            const Space chosen = &choice == &present ? space : space_of_choice(choice, space.size());
            if (ui.list_row(choice.name, spelling_of(chosen), &choice == &present)) {
                reshape_world(bench, chosen);
            }
            ui.tip(choice.description);
        }
    });
    ui.note(present.description);
    if (field_with_button(ui, "Size", size_text_, "4096x4096", "Resize",
                          space.is_unbounded() ? "Along an endless side, this is only what Random fill covers."
                                               : "Cells keep their place round the middle.")) {
        bench.shell.attempt([&] { reshape_world(bench, space.resized(parse_size(size_text_))); });
    }
    if (field_with_button(ui, "Golly's spelling", spelling_, ":K100*,80", "Apply",
                          "T, P, K, C or S, then the width and height. 0 is endless, * a twist, and +5 a shift.")) {
        bench.shell.attempt([&] { reshape_world(bench, space_for(parse_typed_surface(spelling_), space)); });
    }
}

bool field_with_button(Kit& ui, std::string_view name, std::string& text, std::string_view hint, std::string_view verb,
                       std::string_view tip) {
    const bool entered = ui.field(name, text, {.hint = hint, .tip = tip, .width = Kit::share(1) - ui.px(86)}).entered;
    ImGui::SameLine();
    return ui.button(verb, {.tip = tip, .width = full_width, .enabled = !text.empty()}) || entered;
}

} // namespace lifebreak
