#pragma once

#include "world/simulation.hpp"
#include "world/symmetry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lifebreak {

/// FILE and the world options, for the command line and the window alike. docs/files.md says how they combine.
struct WorldRequest {
    /// A path, "-", "builtin:NAME" or an apgcode.
    std::optional<std::string> file;
    std::optional<std::string> rule;
    std::optional<Size> size;
    /// The density of a random soup. With a file, the soup surrounds the pattern.
    std::optional<double> soup;
    std::uint64_t seed = 1;
    /// The size to use where neither the options nor the file give one. It grows to hold the pattern.
    Size default_size = default_world_size;
    /// Replaces the surface that the rule names. Along an open axis the size is only the frame.
    std::optional<Edges> edges;
    /// The edges of a file that names no surface, and is given neither a size nor a soup.
    Edges default_edges = Edges::open();
    /// If there are any, a rule or a file that names other edges gets a torus and a warning.
    std::vector<Edges> supported_edges;
    /// Further folders that hold .rule files.
    std::vector<std::string> rule_folders;
    /// The soup's, about the middle of the world.
    Symmetry symmetry;
    /// A pattern that is in no file. `file` is then only its title.
    std::optional<std::string> text;

    /// Whether it leaves the rule, the space and the cells all open.
    [[nodiscard]] bool chooses_nothing() const;
};

/// "torus", "open" or "dead".
[[nodiscard]] Edges parse_edges(std::string_view name);

struct OpenedWorld {
    Simulation simulation;
    /// A sentence for each way in which the world differs from what the file or the rule asked for.
    std::vector<std::string> warnings;
};

/// Throws an InputError for a bad request or file, before any engine is made unless a snapshot's cells are damaged.
[[nodiscard]] OpenedWorld open_world(const WorldRequest& request, const EngineFactory& make_engine);

} // namespace lifebreak
