#include "patterns/presets.hpp"

#include "patterns/library.hpp"
#include "rules/named_rules.hpp"

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

constexpr auto all_presets = std::to_array<Preset>({
    {"Life", "Life-like", "Conway's rule: chaos that settles into still lifes, oscillators and gliders.", 0.35},
    {"HighLife", "Life-like", "Life with birth on six too, which lets a small pattern copy itself.", 0,
     "highlife-replicator"},
    {"Day & Night", "Life-like", "Live and dead cells behave alike, in continents with restless shores.", 0.5},
    {"Seeds", "Life-like", "No cell survives, yet a few specks explode.", 0.01},
    {"Life without Death", "Life-like", "An ink blot that sends out ladders.", 0, "r-pentomino"},
    {"Diamoeba", "Life-like", "Solid diamonds with seething edges.", 0.49},
    {"Replicator", "Life-like", "Any pattern becomes eight copies of itself, again and again.", 0, "glider"},
    {"2x2", "Life-like", "A fine fizz that leaves many small oscillators.", 0.35},
    {"Morley", "Life-like", "Burns out quickly and leaves slow spaceships.", 0.35},
    {"Anneal", "Life-like", "A vote with near ties reversed, so that borders keep smoothing.", 0.5},
    {"Maze", "Life-like", "Grows corridors outwards from a seed.", 0, "r-pentomino"},
    {"Coral", "Life-like", "Slow, porous growth.", 0.3},
    {"Serviettes", "Life-like", "Weaves a Persian rug from one block.", 0, "block"},
    {"AntiLife", "Life-like", "Life in negative: empty space comes alive.", 0.65},
    {"Hexagonal Life", "Other neighbourhoods", "Six neighbours, as on a honeycomb; leaves many small oscillators.",
     0.3},
    {"Parity", "Other neighbourhoods", "The parity of four neighbours makes four copies of any pattern.", 0, "glider"},
    {"Just Friends", "Isotropic and MAP", "Two neighbours give birth unless they are side by side.", 0.2},
    {"tlife", "Isotropic and MAP", "Two small changes to Life turn the T-tetromino into a spaceship.", 0.35},
    {"Toom's Rule", "Isotropic and MAP",
     "Each cell votes with its north and east neighbours, so islands drift and shrink.", 0.5},
    {"Brian's Brain", "Generations", "Every cell fires once and rests, so nearly everything flies.", 0.2},
    {"Star Wars", "Generations", "Fleets and fire between fixed stations.", 0.3},
    {"Fireworks", "Generations", "Bursts with long, fading trails.", 0.001},
    {"Frogs", "Generations", "Small things that hop.", 0.3},
    {"Bloomerang", "Generations", "A ring whose corners curl back into blooms.", 0, "disc"},
    {"Lava", "Generations", "Flows spread and harden into a crust.", 0.13},
    {"Sticks", "Generations", "Straight scaffolding with sparks running along it.", 0.3},
    {"Minibugs", "Range 2", "Tiny spaceships of several speeds crawl out of the soup.", 0.3},
    {"Froth", "Range 2", "Minibugs with survival on 11 too: bubbles that never settle.", 0.35},
    {"Lichen", "Range 2", "Round colonies with a woven texture.", 0.07},
    {"Lava Lamp", "Range 2", "Smooth blobs that merge and round off.", 0.5},
    {"Spiral Waves", "Range 2", "An excitable medium, in which broken waves wind up.", 0.02},
    {"Embers", "Range 2", "Ragged rings of fire.", 0.03},
    {"Plankton", "Larger than Life", "Range 3 with gaps in its counts: writhing loops among still rings.", 0.4},
    {"Bosco's Rule", "Larger than Life", "Range 5: hollow bugs glide out of the foam.", 0.5},
    {"Bugsmovie", "Larger than Life", "Range 10: larger, softer bugs.", 0.48},
    {"Majority", "Larger than Life", "Each cell joins the majority of its 9x9 square.", 0.5},
    {"Waffle", "Larger than Life", "A disc grows into a lattice.", 0, "disc"},
    {"Globe", "Larger than Life", "Flickering bands, like a planet's weather.", 0.5},
    {"Fingerprints", "Larger than Life", "A round neighbourhood lays down ridges and whorls.", 0.06},
    {"WireWorld", "Rule files", "Electrons run along wires, through diodes and logic gates.", 0, "logic-gates", 15},
    {"Langton's Ant", "Rule files", "One ant wanders for 10,000 steps, and then builds a road.", 0, "ant", 500},
    {"Cyclic", "Rule files", "Each colour eats the one before it, until spirals take over.", 0, "demons"},
    {"Sand", "Rule files", "Grains fall, slide and heap up. Draw walls and spouts of your own.", 0, "hourglass", 120},
    {"LifeHistory", "Other kinds", "Life that shows where it has been, with marks and walls to draw.", 0, "acorn", 120},
    {"W30", "Other kinds", "One of Wolfram's rules: each row is the next step of the one above.", 0, "blinker"},
});

} // namespace

std::span<const Preset> presets() {
    return all_presets;
}

const Preset* find_preset(std::string_view name) {
    if (const auto former = find_former_name(name)) {
        name = former->current;
    }
    const auto* found = std::ranges::find_if(all_presets, [&](const Preset& one) { return same_name(one.name, name); });
    return found == all_presets.end() ? nullptr : found;
}

std::optional<double> soup_for(const Rule& rule) {
    const Preset* preset = find_preset(name_of(rule).value_or(""));
    return preset != nullptr && preset->soup > 0 ? std::optional{preset->soup} : std::nullopt;
}

WorldRequest request_for(const Preset& preset) {
    WorldRequest request{.rule = std::string{preset.name}};
    if (preset.pattern.empty()) {
        request.soup = preset.soup;
    } else {
        request.file = library_pattern(preset.pattern).file();
    }
    return request;
}

} // namespace lifebreak
