#include "patterns/open_world.hpp"

#include "patterns/library.hpp"
#include "patterns/pattern_file.hpp"
#include "patterns/placement.hpp"
#include "patterns/presets.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <filesystem>

#include <algorithm>

namespace lifebreak {
namespace {

constexpr double default_soup_density = 0.5;
/// Dead cells between a pattern and a soup around it.
constexpr std::int64_t clearing_margin = 16;

/// If the rule is to be replaced, only the torus matters, so a rule table is no obstacle.
RuleText rule_of_file(const PatternFile& file, bool replaced) {
    if (!file.facts.rule) {
        return {};
    }
    const std::string& text = *file.facts.rule;
    try {
        return parse_rule_text(replaced ? "Life" + text.substr(std::min(text.find(':'), text.size())) : text);
    } catch (const InputError& error) {
        if (replaced) {
            return {};
        }
        file.source->fail(error.what(), file.facts.rule_line);
    }
}

Size size_of(const std::optional<Topology>& topology) {
    return topology ? Size{topology->width, topology->height} : Size{};
}

void surround_with_soup(Simulation& world, Rect pattern, const Soup& soup) {
    world.fill(Rect::all_of(world.size()), soup);
    if (!pattern.empty()) {
        world.fill({pattern.x - clearing_margin, pattern.y - clearing_margin,
                    std::min(pattern.width + 2 * clearing_margin, world.size().width),
                    std::min(pattern.height + 2 * clearing_margin, world.size().height)},
                   Soup::empty());
    }
}

void draw_file(const PatternFile& file, Point corner, OpenedWorld& opened) {
    Simulation& world = opened.simulation;
    std::uint64_t lost = 0;
    file.draw([&](Point offset, const Grid& cells) {
        lost += count_states_from(cells, world.rule().states());
        world.write({corner.x + offset.x, corner.y + offset.y}, cells);
    });
    if (lost != 0) {
        opened.warnings.push_back(fmt::format("{}: {} has no state above {}, so {} {} now dead", file.source->name(),
                                              to_string(world.rule()), world.rule().states() - 1, with_commas(lost),
                                              lost == 1 ? "cell is" : "cells are"));
    }
    world.set_generation(file.facts.generation);
    world.set_comments(file.facts.comments);
}

/// A preset's name stands for its rule and its start, which the request's own choices override.
WorldRequest with_preset_filled_in(WorldRequest request) {
    if (request.file && request.file->starts_with(builtin_prefix)) {
        const std::string name = request.file->substr(builtin_prefix.size());
        if (const Preset* preset = find_preset(name); preset != nullptr && find_library_pattern(name) == nullptr) {
            const WorldRequest start = request_for(*preset);
            request.file = start.file;
            request.rule = request.rule ? request.rule : start.rule;
            request.soup = request.soup ? request.soup : start.soup;
        }
    }
    return request;
}

OpenedWorld open_request(const WorldRequest& request, const EngineFactory& make_engine) {
    // The options are checked first, since a file may take long to read.
    const RuleText asked = request.rule ? parse_rule_text(*request.rule) : RuleText{};
    const Soup soup{request.soup.value_or(request.file ? 0 : default_soup_density), request.seed};
    if (request.size) {
        check_world_size(*request.size);
    }
    if (std::error_code unknown; request.file && !std::filesystem::exists(*request.file, unknown) &&
                                 find_library_pattern(*request.file) != nullptr) {
        throw InputError(fmt::format("there is no file {}; the built-in pattern is {}", in_quotes(*request.file),
                                     library_pattern(*request.file).file()));
    }
    const PatternFile file = request.file ? scan_pattern_file(*request.file) : PatternFile{};
    const RuleText own = rule_of_file(file, request.rule.has_value());

    const std::optional<Topology>& topology = asked.topology ? asked.topology : own.topology;
    const Placement placement = place_pattern(file.facts, request.size.value_or(size_of(topology)),
                                              size_of(own.topology), request.default_size);
    const Size extent = file.facts.box.size();
    if (extent.width > placement.world.width || extent.height > placement.world.height) {
        file.source->fail(fmt::format("the pattern is {} and does not fit a {} world; choose a larger size",
                                      to_string(extent), to_string(placement.world)));
    }

    OpenedWorld opened{{make_engine, placement.world, request.rule ? asked.rule : own.rule}, {}};
    if (topology && topology->edges != Edges::torus()) {
        opened.warnings.push_back(
            fmt::format("the rule asks for {}; it runs on a plain torus instead", describe(topology->edges)));
    }
    if (placement.moved) {
        opened.warnings.push_back(fmt::format("{}: its position lies outside the {} world, so the pattern is centred",
                                              file.source->name(), to_string(placement.world)));
    }
    if (soup.density() != 0) {
        surround_with_soup(opened.simulation, Rect::at(placement.corner, extent), soup);
    }
    if (request.file) {
        draw_file(file, placement.corner, opened);
    }
    return opened;
}

} // namespace

OpenedWorld open_world(const WorldRequest& request, const EngineFactory& make_engine) {
    return open_request(with_preset_filled_in(request), make_engine);
}

} // namespace lifebreak
