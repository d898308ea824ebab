#include "patterns/formats/outline.hpp"

#include "patterns/formats/fields.hpp"
#include "patterns/placement.hpp"
#include "rules/notation.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// The frame's x, y, width and height follow.
constexpr std::string_view frame_note_start = "#C Lifebreak frame: ";

} // namespace

WorldOutline outline_of(const Simulation& world) {
    const Space space = world.space();
    const Rect box = world.headcount().bounds;
    WorldOutline outline{golly_spelling(world.rule()) + to_string(space.topology()), world.comments(), box,
                         box.empty() ? Point{} : box.corner() - space.origin()};
    const PatternFacts saved{.box = Rect::all_of(box.size()), .position = outline.position};
    if (place_pattern(saved, space.topology(), space.topology(), default_world_size).space != space) {
        outline.comments.push_back(fmt::format("{}{} {} {} {}", frame_note_start, -space.origin().x, -space.origin().y,
                                               space.size().width, space.size().height));
    }
    return outline;
}

bool take_frame_note(std::string_view comment, PatternFacts& facts) {
    if (!comment.starts_with(frame_note_start)) {
        return false;
    }
    const auto fields = fields_of(comment.substr(frame_note_start.size()), 5);
    const auto number = [&](std::size_t at, std::int64_t least, std::int64_t most) {
        const auto value = fields.size() == 4 ? to_number<std::int64_t>(fields[at]) : std::nullopt;
        return value && *value >= least && *value <= most ? value : std::nullopt;
    };
    constexpr std::int64_t reach = max_coordinate + max_world_side;
    const auto x = number(0, -reach, reach);
    const auto y = number(1, -reach, reach);
    const auto width = number(2, 1, max_world_side);
    const auto height = number(3, 1, max_world_side);
    if (!x || !y || !width || !height) {
        return false;
    }
    facts.noted_frame = Rect{*x, *y, *width, *height};
    return true;
}

} // namespace lifebreak
