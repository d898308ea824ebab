#include "rules/topology.hpp"

#include "rules/spellings.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// One side of a bounded grid, as in "30*+1".
struct GridSide {
    std::int64_t length = 0;
    bool twisted = false;
    std::int64_t shift = 0;
};

GridSide parse_grid_side(std::string_view text) {
    std::string plain{text};
    GridSide side{.twisted = std::erase(plain, '*') != 0};
    const auto sign = plain.find_first_of("+-");
    side.length = parse_rule_number(plain.substr(0, sign), "a size, as in :T300,200,");
    if (sign != std::string::npos) {
        side.shift = std::int64_t{plain[sign] == '-' ? -1 : 1} * parse_rule_number(plain.substr(sign + 1), "a shift");
    }
    return side;
}

Edges joins_of(char letter, GridSide across, GridSide down) {
    using enum Join;
    if (letter != 'k' && (across.twisted || down.twisted)) {
        throw InputError("only a Klein bottle takes a *, as in :K30*,20");
    }
    if (across.twisted && down.twisted) {
        throw InputError("a Klein bottle has one twist; the surface with two is the cross-surface, as in :C30,20");
    }
    switch (letter) {
    case 'k':
        // The width's star twists the edges that are as long as the width.
        return across.twisted ? Edges{plain, twisted} : Edges{twisted, plain};
    case 'c':
        return {twisted, twisted};
    case 's':
        return {adjacent, adjacent};
    default:
        const Join closed = letter == 'p' ? dead : plain;
        return {across.length == 0 ? open : closed, down.length == 0 ? open : closed};
    }
}

struct SurfaceNames {
    char letter;
    std::string_view word;
    std::string_view phrase;
};

SurfaceNames names_of(const Edges& edges) {
    using enum Join;
    if (edges.has(adjacent)) {
        return {'S', "sphere", "a sphere"};
    }
    if (edges.has(twisted)) {
        return edges.has(plain) ? SurfaceNames{'K', "klein", "a Klein bottle"}
                                : SurfaceNames{'C', "cross", "a cross-surface"};
    }
    if (edges.has(dead)) {
        return {'P', "dead", edges.has(open) ? "a strip with dead edges" : "a plane with dead edges"};
    }
    if (edges.has(open)) {
        return edges.has(plain) ? SurfaceNames{'T', "tube", "a tube"} : SurfaceNames{'P', "open", "the open plane"};
    }
    return edges.shifted() ? SurfaceNames{'T', "shifted", "a shifted torus"} : SurfaceNames{'T', "torus", "a torus"};
}

std::int64_t normalized_shift(std::int64_t shift, Join join, std::int64_t length) {
    if (shift == 0 || join == Join::plain) {
        return shift == 0 ? 0 : shift % length;
    }
    // A twist mirrors the edge, and a shift only moves the mirror's axis: between two cells, or onto one.
    return length % 2 == 0 ? 1 : 0;
}

} // namespace

Topology parse_topology(std::string_view text) {
    const auto sides = split(text.substr(1), ',');
    if (std::string_view{"tpkcs"}.find(text[0]) == std::string_view::npos || sides.size() > 2) {
        throw InputError("expected a grid such as :T300,200 after the colon");
    }
    const GridSide across = parse_grid_side(sides.front());
    const GridSide down = sides.size() == 2 ? parse_grid_side(sides.back()) : GridSide{across.length};
    Edges edges = joins_of(text[0], across, down);
    edges.shift_x = across.shift;
    edges.shift_y = down.shift;
    return normalized(Topology{across.length, down.length, edges});
}

Topology normalized(Topology topology) {
    using enum Join;
    Edges& edges = topology.edges;
    if ((edges.has(twisted) || edges.has(adjacent)) && (topology.width == 0 || topology.height == 0)) {
        throw InputError(fmt::format("{} cannot have an open side", describe(edges)));
    }
    if (edges.has(adjacent) && topology.width != topology.height) {
        throw InputError("a sphere must be as wide as it is tall, as in :S30");
    }
    if (!edges.shifted()) {
        return topology;
    }
    if (!edges.has(plain) || edges.has(open)) {
        throw InputError(fmt::format("{} cannot have a shift", describe(edges)));
    }
    if (edges.shift_x != 0 && edges.shift_y != 0) {
        throw InputError("only one pair of edges can be shifted");
    }
    if (edges.has(twisted) && (edges.shift_x != 0 ? edges.top_bottom : edges.left_right) != twisted) {
        throw InputError("a Klein bottle's shift must be on its twisted edges, as in :K30*+1,20");
    }
    edges.shift_x = normalized_shift(edges.shift_x, edges.top_bottom, topology.width);
    edges.shift_y = normalized_shift(edges.shift_y, edges.left_right, topology.height);
    return topology;
}

std::string to_string(const Topology& topology) {
    const Edges& edges = topology.edges;
    const char letter = names_of(edges).letter;
    if (edges == Edges::open() || letter == 'S') {
        return letter == 'S' ? fmt::format(":S{}", topology.width) : "";
    }
    const auto side = [&](std::int64_t length, Join along, std::int64_t shift) {
        return fmt::format("{}{}{}", length, letter == 'K' && along == Join::twisted ? "*" : "",
                           shift == 0 ? "" : fmt::format("{:+}", shift));
    };
    return fmt::format(":{}{},{}", letter, side(topology.width, edges.top_bottom, edges.shift_x),
                       side(topology.height, edges.left_right, edges.shift_y));
}

std::string_view to_string(const Edges& edges) {
    return names_of(edges).word;
}

std::string_view describe(const Edges& edges) {
    return names_of(edges).phrase;
}

} // namespace lifebreak
