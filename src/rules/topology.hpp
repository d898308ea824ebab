#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lifebreak {

/// What lies past a pair of opposite edges.
enum class Join {
    open,     ///< more of the world, without end
    dead,     ///< cells that never live
    plain,    ///< the opposite edge
    twisted,  ///< the opposite edge, reversed
    adjacent, ///< the sphere's: the top meets the left, and the bottom meets the right
};

/// How a world's edges are joined. The default is the plain torus.
struct Edges {
    Join left_right = Join::plain;
    Join top_bottom = Join::plain;
    /// The columns that a cell moves to the right as it leaves at the bottom.
    std::int64_t shift_x = 0;
    /// The rows that a cell moves down as it leaves at the right.
    std::int64_t shift_y = 0;

    [[nodiscard]] static Edges torus() { return {}; }
    [[nodiscard]] static Edges open() { return {Join::open, Join::open}; }
    [[nodiscard]] static Edges dead() { return {Join::dead, Join::dead}; }

    [[nodiscard]] bool has(Join join) const { return left_right == join || top_bottom == join; }
    [[nodiscard]] bool shifted() const { return shift_x != 0 || shift_y != 0; }
    bool operator==(const Edges&) const = default;
};

/// Golly's bounded grid, as in ":T30,20". An open side is 0.
struct Topology {
    std::int64_t width = 0;
    std::int64_t height = 0;
    Edges edges = Edges::open();

    bool operator==(const Topology&) const = default;
};

/// Reads what follows a rule's colon, in lower case. Throws an InputError that holds the cause alone.
[[nodiscard]] Topology parse_topology(std::string_view text);

/// Drops the shifts that Golly drops. Throws an InputError for edges that no surface of this size has.
[[nodiscard]] Topology normalized(Topology topology);

/// Golly's spelling with its colon, as in ":K30*,20". It is empty for the open plane.
[[nodiscard]] std::string to_string(const Topology& topology);

/// One word for scripts: "torus", "open", "dead", "tube", "shifted", "klein", "cross" or "sphere".
[[nodiscard]] std::string_view to_string(const Edges& edges);
/// The surface's name in a sentence, as in "a Klein bottle".
[[nodiscard]] std::string_view describe(const Edges& edges);

} // namespace lifebreak
