#include <lifebreak/world.hpp>

#include "engines/engine_choice.hpp"
#include "patterns/open_world.hpp"
#include "patterns/rule_search.hpp"
#include "patterns/save_world.hpp"
#include "survey/identify.hpp"
#include "survey/object_names.hpp"
#include "survey/stability.hpp"
#include "world/state_mapping.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

WorldRequest request_from(const WorldSettings& settings) {
    return {.file = settings.file,
            .rule = settings.rule,
            .size = settings.size ? std::optional{parse_size(*settings.size)} : std::nullopt,
            .soup = settings.soup,
            .seed = settings.seed,
            .edges = settings.edges ? std::optional{parse_edges(*settings.edges)} : std::nullopt,
            .default_edges = Edges::torus(),
            .rule_folders = settings.rule_folders,
            .symmetry = parse_symmetry(settings.symmetry)};
}

std::vector<ObjectCount> with_names(const std::vector<AshCensus::Entry>& entries) {
    std::vector<ObjectCount> objects;
    objects.reserve(entries.size());
    for (const auto& [apgcode, count] : entries) {
        objects.push_back({apgcode, std::string{common_name(apgcode)}, count});
    }
    return objects;
}

/// The corner is brought near the world, so that no sum of a caller's numbers can overflow.
Rect checked_region(Point corner, Size size, const Space& space) {
    const Rect extent = space.extent();
    const Size most{std::min(extent.width, max_world_side), std::min(extent.height, max_world_side)};
    if (size.width < 1 || size.height < 1 || size.width > most.width || size.height > most.height) {
        throw InputError(fmt::format("a rectangle of {} does not fit a world of {}", to_string(size), to_string(most)));
    }
    const Rect near = extent.grown(max_world_side);
    return Rect::at(
        {space.wraps_across() ? wrapped(corner.x, extent.width) : std::clamp(corner.x, near.x, near.right()),
         space.wraps_down() ? wrapped(corner.y, extent.height) : std::clamp(corner.y, near.y, near.bottom())},
        size);
}

std::int64_t cells_inside(Rect region, const Space& space) {
    std::int64_t count = 0;
    for (const Piece& piece : space.pieces_of(region)) {
        count += piece.region.size().area();
    }
    return count;
}

} // namespace

struct World::Parts {
    explicit Parts(const WorldSettings& settings)
        : make_engine{engine_factory({.kind = parse_engine_kind(settings.engine),
                                      .device = settings.device,
                                      .threads = settings.threads,
                                      .memory_bytes = settings.memory_bytes,
                                      .warn = [this](const std::string& text) { warnings.push_back(text); }})},
          simulation{open(settings)}, rule_folders{settings.rule_folders} {}

    Simulation open(const WorldSettings& settings) {
        OpenedWorld opened = open_world(request_from(settings), make_engine);
        warnings.insert(warnings.begin(), opened.warnings.begin(), opened.warnings.end());
        return std::move(opened.simulation);
    }

    std::vector<std::string> warnings;
    EngineFactory make_engine;
    Simulation simulation;
    std::vector<std::string> rule_folders;
};

World::World(const WorldSettings& settings) : parts_{std::make_unique<Parts>(settings)} {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

const std::vector<std::string>& World::warnings() const {
    return parts_->warnings;
}

std::int64_t World::width() const {
    return parts_->simulation.size().width;
}

std::int64_t World::height() const {
    return parts_->simulation.size().height;
}

std::string World::edges() const {
    return std::string{to_string(parts_->simulation.space().edges())};
}

std::string World::surface() const {
    const std::string suffix = to_string(parts_->simulation.space().topology());
    return suffix.empty() ? suffix : suffix.substr(1);
}

std::uint64_t World::generation() const {
    return parts_->simulation.generation();
}

std::string World::rule() const {
    return to_string(parts_->simulation.rule());
}

int World::states() const {
    return parts_->simulation.rule().states();
}

std::uint64_t World::population() const {
    return with_live_population(parts_->simulation.headcount(), parts_->simulation).population;
}

std::optional<CellBox> World::box() const {
    const Rect box = parts_->simulation.headcount().bounds;
    return box.empty() ? std::nullopt : std::optional{CellBox{box.x, box.y, box.width, box.height}};
}

std::string World::hash() const {
    const Census census = parts_->simulation.census();
    return census.hashed ? hash_text(census.hash) : "";
}

void World::set_rule(std::string_view rule) {
    parts_->simulation.set_rule(find_rule(rule, search_around({}, parts_->rule_folders)).rule);
}

void World::step(std::uint64_t generations) {
    parts_->simulation.engine()->prepare(generations);
    parts_->simulation.step(generations);
}

std::optional<std::uint64_t> World::step_until_stable(std::uint64_t most) {
    const Stability stability = find_stability(parts_->simulation, parts_->make_engine, most);
    if (!stability.is_reached) {
        return std::nullopt;
    }
    step(stability.after);
    return stability.period;
}

ObjectCensus World::census() const {
    const Simulation& world = parts_->simulation;
    // Objects are told apart on the open plane, whatever the world's surface.
    check_rule_fits(world.rule(), {world.size(), Edges::open()});
    AshCensus counted;
    const std::uint64_t unsettled = for_each_object(world, [&](const Object& object) { counted.add(object); }).value();
    return {with_names(counted.ranked()), unsettled};
}

PatternIdentity World::identify() const {
    const Identity identity = lifebreak::identify(parts_->simulation);
    const Point shift = identity.shift.value_or(Point{});
    return {.kind = std::string{to_string(identity.kind)},
            .period = identity.period,
            .dx = shift.x,
            .dy = shift.y,
            .apgcode = identity.apgcode,
            .name = identity.name,
            .lifespan = identity.lifespan(),
            .objects = with_names(identity.objects),
            .description = describe(identity)};
}

std::vector<std::uint8_t> World::cells(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height) const {
    const Simulation& world = parts_->simulation;
    const Grid grid = world.read(checked_region({x, y}, {width, height}, world.space()));
    std::vector<std::uint8_t> states(grid.size().area());
    for (std::int64_t at = 0; at < std::ssize(states); ++at) {
        states[at] = grid.at({at % width, at / width});
    }
    return states;
}

void World::set_cells(std::int64_t x, std::int64_t y, std::int64_t width, const std::vector<std::uint8_t>& states) {
    Simulation& world = parts_->simulation;
    if (width < 1 || std::ssize(states) % width != 0) {
        throw InputError(fmt::format("{} states are not whole rows of {}", states.size(), width));
    }
    const Rect region = checked_region({x, y}, {width, std::ssize(states) / width}, world.space());
    if (cells_inside(region, world.space()) != std::ssize(states)) {
        throw InputError(
            fmt::format("a rectangle of {} at {}, {} crosses the world's edge", to_string(region.size()), x, y));
    }
    Grid grid{region.size(), plane_count(world.rule())};
    for (std::int64_t at = 0; at < std::ssize(states); ++at) {
        if (states[at] >= world.rule().states()) {
            throw InputError(fmt::format("the rule {} has no state {}", rule(), states[at]));
        }
        grid.set({at % width, at / width}, states[at]);
    }
    world.write(region.corner(), grid);
}

void World::save(const std::string& path) const {
    save_world(parts_->simulation, path);
}

} // namespace lifebreak
