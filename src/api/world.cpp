#include <lifebreak/world.hpp>

#include "engines/engine_choice.hpp"
#include "patterns/open_world.hpp"
#include "patterns/save_world.hpp"
#include "rules/notation.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

OpenedWorld open_with(const WorldSettings& settings) {
    const WorldRequest request{settings.file, settings.rule,
                               settings.size ? std::optional{parse_size(*settings.size)} : std::nullopt, settings.soup,
                               settings.seed};
    std::vector<std::string> device_warnings;
    OpenedWorld opened = open_world(
        request, engine_factory({.kind = parse_engine_kind(settings.engine),
                                 .device = settings.device,
                                 .threads = settings.threads,
                                 .warn = [&](const std::string& text) { device_warnings.push_back(text); }}));
    opened.warnings.insert(opened.warnings.end(), device_warnings.begin(), device_warnings.end());
    return opened;
}

/// Wrapped here, so that no sum of a caller's numbers can overflow.
Rect checked_region(Point corner, Size size, const Space& space) {
    const Size world = space.size();
    if (size.width < 1 || size.height < 1 || size.width > world.width || size.height > world.height) {
        throw InputError(
            fmt::format("a rectangle of {} does not fit a world of {}", to_string(size), to_string(world)));
    }
    return Rect::at(space.cell_at(corner).value_or(corner), size);
}

} // namespace

struct World::Parts : OpenedWorld {};

World::World(const WorldSettings& settings) : parts_{std::make_unique<Parts>(Parts{open_with(settings)})} {}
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

std::uint64_t World::generation() const {
    return parts_->simulation.generation();
}

std::string World::rule() const {
    return to_string(parts_->simulation.rule());
}

std::uint64_t World::population() const {
    return parts_->simulation.census().population;
}

std::string World::hash() const {
    return hash_text(parts_->simulation.census().hash);
}

void World::set_rule(std::string_view rule) {
    parts_->simulation.set_rule(parse_rule(rule));
}

void World::step(std::uint64_t generations) {
    parts_->simulation.engine()->prepare(generations);
    parts_->simulation.step(generations);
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
