#pragma once

#include "survey/catalogue.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// Shows each still life, oscillator and spaceship among the cells, with its box on the plane. Cells that do not repeat
/// are left out, and so is an object that they have come too near. Returns false if it gave up.
bool for_each_object(const Cluster& cells, std::uint64_t generation, Catalogue& catalogue,
                     const std::function<void(const Object&)>& visit, const GiveUp& give_up = {});

/// The same for a world on any surface. An object that crosses an edge is shown once. Returns how many cells are in no
/// object, or nothing if it gave up. Throws an InputError for a pattern that is too vast to go through.
std::optional<std::uint64_t> for_each_object(const Simulation& world, const std::function<void(const Object&)>& visit,
                                             const GiveUp& give_up = {});

/// The objects of a world, counted.
struct AshCensus {
    struct Entry {
        std::string apgcode;
        std::uint64_t count = 0;

        bool operator==(const Entry&) const = default;
    };

    void add(const Object& object);
    /// The commonest first, and then by apgcode.
    [[nodiscard]] std::vector<Entry> ranked() const;

    std::unordered_map<std::string, std::uint64_t> counts;
    /// The cells of all the objects.
    std::uint64_t population = 0;
};

} // namespace lifebreak
